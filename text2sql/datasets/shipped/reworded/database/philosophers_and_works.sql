CREATE TABLE school (school_id int PRIMARY KEY, name text, place_of_origin text, founding_year int, core_idea text);
CREATE TABLE philosopher (philosopher_id int PRIMARY KEY, name text, nationality text, birthplace text, birth_year int, death_year int, gender text, school_id int REFERENCES school(school_id), teacher_id int REFERENCES philosopher(philosopher_id));
CREATE TABLE work (work_id int PRIMARY KEY, title text, author_id int REFERENCES philosopher(philosopher_id), subject text, language text, pub_year int, pages int, num_of_translations int, is_posthumous int);
CREATE TABLE critique (critique_id int PRIMARY KEY, critic_id int REFERENCES philosopher(philosopher_id), work_id int REFERENCES work(work_id), year int, stance text);
INSERT INTO school VALUES (1,'Idealism','Jena',1781,'Mind shapes reality'),(2,'Empiricism','Oxford',1690,'Knowledge from experience'),(3,'Pragmatism','Boston',1872,'Truth is what works');
INSERT INTO philosopher VALUES (1,'Anton Reiss','German','Leipzig',1760,1831,'M',1,NULL),(2,'Clara Weil','German','Bonn',1801,1879,'F',1,1),(3,'Hugh Barrow','Scottish','Perth',1790,1852,'M',2,NULL),(4,'Odile Faure','French','Lyon',1822,1901,'F',2,3);
INSERT INTO work VALUES (1,'On Pure Duty',1,'Ethics','German',1799,412,23,0),(2,'Forms of Reason',1,'Logic','Latin',1834,690,8,1),(3,'An Essay on Habit',3,'Ethics','English',1825,180,14,0),(4,'Reason and Beauty',2,'Aesthetics','German',1848,305,5,0);
INSERT INTO critique VALUES (1,3,1,1820,'Hostile'),(2,2,1,1830,'Favourable'),(3,4,4,1855,'Mixed');
