CREATE TABLE Team (
  TeamId INTEGER PRIMARY KEY,
  Name TEXT,
  TimeZone TEXT
);
INSERT INTO Team VALUES (1,'Frontline','CET'),(2,'Escalations','EST'),(3,'Onboarding','PST');
CREATE TABLE Agent (
  AgentId INTEGER PRIMARY KEY,
  Name TEXT,
  Email TEXT,
  TeamId INTEGER REFERENCES Team(TeamId),
  IsActive INTEGER,
  HiredOn DATE
);
INSERT INTO Agent VALUES (1,'Dana Cole','dana@desk.example',1,1,'2021-03-01'),(2,'Felix Amadi','felix@desk.example',2,1,'2019-10-14'),(3,'Rosa Marin','rosa@desk.example',1,0,'2023-05-22');
CREATE TABLE Organization (
  OrganizationId INTEGER PRIMARY KEY,
  Name TEXT,
  SupportTier TEXT,
  Country TEXT
);
INSERT INTO Organization VALUES (1,'Halden Steel','Gold','Norway'),(2,'Pixelbay','Silver','Australia'),(3,'Verde Foods','Bronze','Brazil');
CREATE TABLE Requester (
  RequesterId INTEGER PRIMARY KEY,
  Name TEXT,
  Email TEXT,
  Language TEXT,
  OrganizationId INTEGER REFERENCES Organization(OrganizationId)
);
INSERT INTO Requester VALUES (1,'Erik Dahl','erik@halden.no','Norwegian',1),(2,'Mia Chen','mia@pixelbay.au','English',2),(3,'Paulo Reis','paulo@mail.br','Portuguese',NULL);
CREATE TABLE Ticket (
  TicketId INTEGER PRIMARY KEY,
  Subject TEXT,
  Status TEXT,
  Priority TEXT,
  Channel TEXT,
  RequesterId INTEGER REFERENCES Requester(RequesterId),
  AssigneeId INTEGER REFERENCES Agent(AgentId),
  CreatedAt DATETIME,
  ResolvedAt DATETIME,
  FirstReplyMinutes INTEGER,
  SatisfactionScore INTEGER,
  SlaBreached INTEGER
);
INSERT INTO Ticket VALUES (501,'Cannot reset password','closed','high','email',1,1,'2023-12-04 08:10:00','2023-12-04 11:00:00',25,5,0),(502,'Refund for double charge','open','urgent','phone',2,2,'2024-04-11 14:00:00',NULL,190,NULL,1),(503,'Export is slow','on hold','low','chat',2,NULL,'2024-05-02 09:30:00',NULL,NULL,NULL,0),(504,'Printer offline','solved','normal','web',3,3,'2024-05-06 10:00:00','2024-05-09 10:00:00',60,2,1);
CREATE TABLE TicketComment (
  CommentId INTEGER PRIMARY KEY,
  TicketId INTEGER REFERENCES Ticket(TicketId),
  AgentId INTEGER REFERENCES Agent(AgentId),
  Body TEXT,
  IsInternal INTEGER,
  MinutesSpent INTEGER,
  CreatedAt DATETIME
);
INSERT INTO TicketComment VALUES (1,501,1,'Sent a reset link',0,5,'2023-12-04 08:35:00'),(2,502,2,'Waiting for finance',1,20,'2024-04-11 17:10:00'),(3,504,3,'Try this workaround',0,15,'2024-05-06 11:00:00');
CREATE TABLE Tag (
  TagId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Tag VALUES (1,'billing'),(2,'login'),(3,'bug'),(4,'hardware');
CREATE TABLE TicketTag (
  TicketId INTEGER REFERENCES Ticket(TicketId),
  TagId INTEGER REFERENCES Tag(TagId),
  PRIMARY KEY (TicketId, TagId)
);
INSERT INTO TicketTag VALUES (501,2),(502,1),(502,3),(503,3);
