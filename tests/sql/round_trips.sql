-- Queries on the pets database, one a line. Each must survive SQL -> actions -> SQL with the same
-- rows. Its own text serves as its question. Together they use every rule of the grammar.

-- Items
SELECT * FROM owner
SELECT DISTINCT city FROM owner
SELECT owner.* FROM owner
SELECT count(*), count(DISTINCT city), sum(age), avg(age), min(age), max(age) FROM owner
SELECT age + id, age - id, age * id, age / id FROM owner
SELECT age - (id - age), (age + id) * id FROM owner
SELECT max(age) - min(age), sum(age * id) FROM owner
SELECT strftime('%Y', age), strftime('%Y-%m', age) FROM owner
SELECT count(*) AS n, city FROM owner GROUP BY 2 ORDER BY n DESC
select NAME from "OWNER" o where o.AGE = 30;
SELECT "rating_(millions)", "Home Town" FROM show WHERE "18_49_share" < 0.5

-- Conditions
SELECT name FROM owner WHERE age > 35
SELECT name FROM owner WHERE age >= 40 AND age <= 45
SELECT name FROM owner WHERE age > = 40 AND age ! = 50
SELECT name FROM owner WHERE age <> 40 OR age < 10
SELECT name FROM owner WHERE name = 'O''Neil'
SELECT name FROM owner WHERE city = "Rome"
SELECT name FROM owner WHERE city = 'Oslo '
SELECT name FROM owner WHERE age > -5
SELECT name FROM owner WHERE age BETWEEN 35 AND 45
SELECT name FROM owner WHERE age NOT BETWEEN 35 AND 45
SELECT name FROM owner WHERE name LIKE '%nn%'
SELECT name FROM owner WHERE name LIKE 'An%' OR name LIKE '%eil'
SELECT name FROM owner WHERE name NOT LIKE 'ann'
SELECT name FROM owner WHERE age IN (30, 40)
SELECT name FROM owner WHERE city NOT IN ('Rome', 'Paris')
SELECT name FROM owner WHERE city IS NULL OR age IS NOT NULL
SELECT name FROM owner WHERE (age = 30 OR age = 40) AND city = 'Rome'
SELECT name FROM owner WHERE age = 30 OR age = 40 AND city = 'Rome'
SELECT name FROM owner WHERE city = 'Rome' AND (age = 30 OR (age = 40 OR age = 45) AND id > 1)
SELECT kind FROM pet WHERE value > 150 AND owner_id != sitter_id

-- Grouping, sorting and cutting
SELECT city, count(*) FROM owner GROUP BY city HAVING count(*) > 1 AND avg(age) > 20
SELECT city FROM owner GROUP BY city, age
SELECT name FROM owner ORDER BY city DESC, age ASC
SELECT name FROM owner ORDER BY age DESC LIMIT 2
SELECT city FROM owner GROUP BY city ORDER BY count(*) DESC LIMIT 1

-- Joins
SELECT T1.name FROM owner AS T1 JOIN pet AS T2 ON T1.id = T2.owner_id
SELECT T1.name FROM owner AS T1 INNER JOIN pet AS T2 ON T2.sitter_id = T1.id
SELECT name, kind FROM pet JOIN owner ON owner_id = owner.id JOIN car ON driver_id = owner.id
SELECT name, kind FROM pet JOIN owner JOIN car ON owner_id = owner.id AND driver_id = owner.id
SELECT a.name, b.name FROM pet JOIN owner a ON owner_id = a.id JOIN owner b ON sitter_id = b.id WHERE a.name = 'Ann' AND b.name = 'Cy'
SELECT kind FROM pet JOIN car ON pet.owner_id = car.driver_id
SELECT name, kind FROM owner JOIN pet ON owner.id = owner_id OR owner.id = sitter_id
SELECT name, kind FROM owner JOIN pet ON (owner.id = owner_id OR owner.id = sitter_id) AND value > 50
SELECT name, count(pet.id) FROM owner LEFT JOIN pet ON owner.id = owner_id GROUP BY name
SELECT name, kind FROM owner LEFT JOIN pet ON owner.id = owner_id AND kind = 'cat'
SELECT name, kind FROM owner, pet WHERE owner.id = pet.sitter_id

-- Nesting
SELECT name FROM owner WHERE age > (SELECT avg(age) FROM owner)
SELECT name FROM owner WHERE id IN (SELECT sitter_id FROM pet WHERE owner_id IN (SELECT driver_id FROM car))
SELECT name FROM owner WHERE id NOT IN (SELECT owner_id FROM pet UNION SELECT driver_id FROM car) AND age > 45
SELECT count(*) FROM (SELECT owner_id FROM pet GROUP BY owner_id)
SELECT max(age) FROM (SELECT name, age FROM owner ORDER BY age LIMIT 2) WHERE name != 'Cy'
SELECT count(*) FROM (SELECT * FROM owner EXCEPT SELECT * FROM owner WHERE age = 30)

-- Set operations
SELECT city FROM owner UNION SELECT kind FROM pet
SELECT city FROM owner UNION ALL SELECT city FROM owner
SELECT id FROM owner EXCEPT SELECT owner_id FROM pet UNION SELECT driver_id FROM car
SELECT id FROM owner UNION SELECT id FROM pet ORDER BY id DESC LIMIT 2
SELECT id FROM car UNION SELECT pet.id FROM owner JOIN pet ON owner.id = owner_id ORDER BY id DESC
SELECT T1.name FROM owner AS T1 JOIN pet AS T2 ON T1.id = T2.owner_id INTERSECT SELECT T1.name FROM owner AS T1 JOIN car AS T2 ON T1.id = T2.driver_id
