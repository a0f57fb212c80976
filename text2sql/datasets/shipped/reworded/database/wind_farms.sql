CREATE TABLE operator (op_id int PRIMARY KEY, op_name text, hq_city text, ceo text, market_value_billion real, state_owned text);
CREATE TABLE wind_farm (farm_id int PRIMARY KEY, farm_name text, region text, offshore text, commissioned int, num_turbines int, capacity_mw real, avg_wind_speed real, op_id int REFERENCES operator(op_id));
CREATE TABLE turbine_model (model_id int PRIMARY KEY, model text, maker text, hub_height_m int, blade_length_m real, noise_db int, unit_cost real);
CREATE TABLE installation (farm_id int REFERENCES wind_farm(farm_id), model_id int REFERENCES turbine_model(model_id), qty int, install_year int, PRIMARY KEY (farm_id, model_id));
INSERT INTO operator VALUES (1,'Boreal Power','Aarhus','Karin Holm',14.5,'T'),(2,'Gale Energy','Glasgow','Ian Muir',6.2,'F'),(3,'Ventura','Bilbao','Ana Soler',9,'F');
INSERT INTO wind_farm VALUES (1,'Gull Bank','Jutland','T',2013,80,400,9.8,1),(2,'Heather Hill','Highlands','F',2005,24,55,7.9,2),(3,'Seal Sands','Highlands','T',2020,60,510,10.4,1);
INSERT INTO turbine_model VALUES (1,'AX-5','Aerix',105,62,104,5.1),(2,'N200','Norvane',80,41,99,2.3),(3,'AX-9','Aerix',140,88,110,9.4);
INSERT INTO installation VALUES (1,1,80,2012),(2,2,24,2004),(3,3,40,2019),(3,1,20,2020);
