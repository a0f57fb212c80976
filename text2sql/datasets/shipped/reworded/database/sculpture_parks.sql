CREATE TABLE park (Park_ID int PRIMARY KEY, Name text, State text, Area_Hectares real, Opened int, Free_Entry text, Visitors_Thousand real);
CREATE TABLE sculptor (Sculptor_ID int PRIMARY KEY, Name text, Nationality text, Year_Born int, Movement text, Sex text, Awards_Won int);
CREATE TABLE sculpture (Sculpture_ID int PRIMARY KEY, Title text, Sculptor_ID int REFERENCES sculptor(Sculptor_ID), Park_ID int REFERENCES park(Park_ID), Medium text, Year_Made int, Height_m real, Weight_Tonnes real, Insured_Value real);
INSERT INTO park VALUES (1,'Storm Meadow','Vermont',80,1972,'No',210),(2,'Iron Garden','Ohio',12,2001,'Yes',95),(3,'Lakeside Forms','Ohio',35,1988,'Yes',140),(4,'Desert Line','Utah',150,2015,'No',40);
INSERT INTO sculptor VALUES (1,'Bruno Conti','Italian',1928,'Minimalism','M',6),(2,'Yuki Arai','Japanese',1964,'Land Art','F',3),(3,'Clara Wolf','Swiss',1981,'Kinetic','F',1),(4,'Nino Sala','Italian',1955,'Kinetic','M',0);
INSERT INTO sculpture VALUES (1,'Silent Arch',1,1,'steel',1975,9.5,14,800000),(2,'Wind Harp',3,2,'aluminium',2012,6,1.2,150000),(3,'Sleeping Wave',2,1,'granite',1999,2.1,40,420000),(4,'Two Figures',1,3,'bronze',1968,3,2.5,600000);
