CREATE TABLE sectors (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE companies (
  id INTEGER PRIMARY KEY,
  name TEXT,
  ticker TEXT,
  sector_id INTEGER REFERENCES sectors(id),
  country TEXT,
  founded_year INTEGER,
  listed_year INTEGER,
  market_cap REAL,
  employees INTEGER,
  dividend_yield REAL
);
CREATE TABLE advisors (
  id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  commission_pct REAL
);
CREATE TABLE investors (
  id INTEGER PRIMARY KEY,
  name TEXT,
  gender TEXT,
  country TEXT,
  net_worth REAL,
  risk_profile TEXT,
  advisor_id INTEGER REFERENCES advisors(id)
);
CREATE TABLE portfolios (
  id INTEGER PRIMARY KEY,
  name TEXT,
  investor_id INTEGER REFERENCES investors(id),
  cash_balance REAL,
  opened_on DATE,
  closed_on DATE
);
CREATE TABLE holdings (
  portfolio_id INTEGER REFERENCES portfolios(id),
  company_id INTEGER REFERENCES companies(id),
  shares INTEGER,
  purchase_price REAL,
  current_price REAL,
  PRIMARY KEY (portfolio_id, company_id)
);
CREATE TABLE trades (
  id INTEGER PRIMARY KEY,
  portfolio_id INTEGER REFERENCES portfolios(id),
  company_id INTEGER REFERENCES companies(id),
  side TEXT,
  shares INTEGER,
  price REAL,
  trade_date DATE,
  settlement_date DATE
);
INSERT INTO sectors VALUES
  (1, 'Energy'),
  (2, 'Technology'),
  (3, 'Healthcare'),
  (4, 'Mining');
INSERT INTO companies VALUES
  (1, 'Solvento', 'SLV', 1, 'Brazil', 1974, 1996, 42000, 31000, 5.2),
  (2, 'Bitgrove', 'BGV', 2, 'Canada', 2011, 2020, 8800, 1900, NULL),
  (3, 'Medora', 'MDR', 3, 'Switzerland', 1908, 1955, 97000, 64000, 2.9),
  (4, 'Ironvale', 'IRV', 4, 'Australia', 1961, 1983, 15000, 12000, 6.8);
INSERT INTO advisors VALUES
  (1, 'Ruth Adler', 'Boston', 1.1),
  (2, 'Ken Mori', 'Seattle', 0.7),
  (3, 'Paul Nash', 'Miami', 1.5);
INSERT INTO investors VALUES
  (1, 'Clara Weiss', 'F', 'Germany', 2400000, 'cautious', 1),
  (2, 'Diego Luna Paz', 'M', 'Chile', 650000, 'aggressive', 2),
  (3, 'Amy Stone', 'F', 'Canada', 180000, 'balanced', NULL);
INSERT INTO portfolios VALUES
  (1, 'Retirement', 1, 52000, '2015-01-12', NULL),
  (2, 'Moonshots', 2, 3100, '2021-02-03', NULL),
  (3, 'College Fund', 3, 0, '2018-09-20', '2024-06-28');
INSERT INTO holdings VALUES
  (1, 3, 400, 88, 112),
  (1, 1, 1500, 14, 12),
  (2, 2, 900, 31, 54);
INSERT INTO trades VALUES
  (1, 1, 3, 'buy', 400, 88, '2022-03-30', '2022-04-01'),
  (2, 2, 2, 'buy', 1000, 31, '2023-07-10', '2023-07-12'),
  (3, 2, 2, 'sell', 100, 50, '2024-05-31', NULL);
