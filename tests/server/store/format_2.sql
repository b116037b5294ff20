-- A database of format 2. It never changes: every later release must open it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE events (
	table_id TEXT NOT NULL,
	version INTEGER NOT NULL,
	kind TEXT NOT NULL,
	facts TEXT NOT NULL,
	uptime DOUBLE NOT NULL,
	PRIMARY KEY (table_id, version),
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "events" VALUES('w3aimhurzexm',1,'sat','{"seat":0,"name":"Zeo","digest":"a677edf4f47496d9583d20983b28285fa75b1ed9278ab4c060d361ac3c51abd4"}',0.0);
INSERT INTO "events" VALUES('w3aimhurzexm',2,'sat','{"seat":0,"name":"Zo\u00e9","digest":"a677edf4f47496d9583d20983b28285fa75b1ed9278ab4c060d361ac3c51abd4"}',0.0);
INSERT INTO "events" VALUES('w3aimhurzexm',3,'sat','{"seat":1,"name":"Ali","digest":"6ade72cac7c5a0bd717fb0b8270632c5ad460dadce5acc1e5d1357d4074d659b"}',0.0);
INSERT INTO "events" VALUES('w3aimhurzexm',4,'rehosted','{"digest":"d80a9a9ceb2001f38ba40479ed5156c6bafc2c93bcc66f89e836418f39a4974d"}',0.0);
INSERT INTO "events" VALUES('w3aimhurzexm',5,'reissued','{"seat":1,"digest":"310cd6538e55f04f2312963929b4c81daeb0942f8ffdacd3f81689629b814f58","by_host":false}',0.0);
INSERT INTO "events" VALUES('w3aimhurzexm',6,'gathered','{}',0.0);
INSERT INTO "events" VALUES('w3aimhurzexm',7,'moved','{"seat":0,"move":"a1"}',0.0);
INSERT INTO "events" VALUES('w3aimhurzexm',8,'moved','{"seat":1,"move":"a6"}',3.0);
INSERT INTO "events" VALUES('w3aimhurzexm',9,'moved','{"seat":0,"move":"b1"}',3.0);
INSERT INTO "events" VALUES('w3aimhurzexm',10,'offered','{"offer":"take_back","by":0,"seat":null,"waiting":[1],"idle":false}',3.0);
INSERT INTO "events" VALUES('w3aimhurzexm',11,'taken_back','{"seat":0,"ply":2,"remaining":[305.0,302.0]}',3.0);
INSERT INTO "events" VALUES('w3aimhurzexm',12,'excused','{"seconds":3.0}',6.0);
INSERT INTO "events" VALUES('w3aimhurzexm',13,'moved','{"seat":0,"move":"c1"}',6.0);
INSERT INTO "events" VALUES('w3aimhurzexm',14,'offered','{"offer":"draw","by":0,"seat":null,"waiting":[1],"idle":false}',6.0);
INSERT INTO "events" VALUES('w3aimhurzexm',15,'declined','{"seat":1}',6.0);
INSERT INTO "events" VALUES('w3aimhurzexm',16,'offered','{"offer":"draw","by":1,"seat":null,"waiting":[0],"idle":false}',6.0);
INSERT INTO "events" VALUES('w3aimhurzexm',17,'drawn','{}',6.0);
INSERT INTO "events" VALUES('w3aimhurzexm',18,'offered','{"offer":"rematch","by":0,"seat":null,"waiting":[1],"idle":false}',6.0);
INSERT INTO "events" VALUES('w3aimhurzexm',19,'rematched','{"id":"e62qi4n67c7g","seats":[1,0],"left":[]}',6.0);
INSERT INTO "events" VALUES('zuau3594vb5f',1,'assigned','{"seat":3,"player":"easy"}',6.0);
INSERT INTO "events" VALUES('zuau3594vb5f',2,'sat','{"seat":0,"name":"Zo\u00e9","digest":"bbeabdb33f2933ff11742a58495c734e46b89f392663c1c0ae12aeadf4bb6255"}',6.0);
INSERT INTO "events" VALUES('zuau3594vb5f',3,'sat','{"seat":1,"name":"\u674e","digest":"f0854bdd6db924c4380034929fb354f9e7108bc3809f43d83f5ebcd00048c9e2"}',6.0);
INSERT INTO "events" VALUES('zuau3594vb5f',4,'sat','{"seat":2,"name":"Ivo","digest":"379b1fde4380e9bfcee7f30d3fdc64876bdf32dd8eea1eee6803ec33a5d74b1d"}',6.0);
INSERT INTO "events" VALUES('zuau3594vb5f',5,'offered','{"offer":"stand_in","by":1,"seat":0,"waiting":[2],"idle":true}',6.0);
INSERT INTO "events" VALUES('zuau3594vb5f',6,'stood_in','{"seat":0,"idle":true}',6.0);
INSERT INTO "events" VALUES('zuau3594vb5f',7,'returned','{"seat":0}',6.0);
INSERT INTO "events" VALUES('zuau3594vb5f',8,'moved','{"seat":0,"move":"reserve:2"}',6.0);
INSERT INTO "events" VALUES('zuau3594vb5f',9,'moved','{"seat":0,"move":"BRG@0,0"}',6.0);
INSERT INTO "events" VALUES('zuau3594vb5f',10,'forfeited','{"seat":2,"reason":"resigned"}',6.0);
INSERT INTO "events" VALUES('hb5rmribh96c',1,'sat','{"seat":0,"name":"Zo\u00e9","digest":"d4f9c67f80d2724ba9f8f193eaac7b2987fc8997c89c2f3eda195341eb3ebe8a"}',6.0);
INSERT INTO "events" VALUES('hb5rmribh96c',2,'sat','{"seat":1,"name":"Ali","digest":"68313a5fb5964a608bfd0aa137808a095007b25d248631d11e2dd2c991e74a37"}',6.0);
INSERT INTO "events" VALUES('hb5rmribh96c',3,'forfeited','{"seat":1,"reason":"resigned"}',6.0);
INSERT INTO "events" VALUES('hb5rmribh96c',4,'rematched','{"id":"9n6zu9gmspbi","seats":[1,0],"left":[1]}',6.0);
INSERT INTO "events" VALUES('9n6zu9gmspbi',1,'sat','{"seat":0,"name":"Noa","digest":"df16b673030e41472d02df5fe4de6fbaf4df9031ce297bcff0879435169f02a6"}',6.0);
CREATE TABLE hall (
	id TEXT NOT NULL,
	uptime DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "hall" VALUES('8ae78cd97ca44067',6.0);
CREATE TABLE presence (
	process TEXT NOT NULL,
	seats TEXT NOT NULL,
	expires DOUBLE NOT NULL,
	PRIMARY KEY (process)
);
CREATE TABLE tables (
	id TEXT NOT NULL,
	format INTEGER NOT NULL,
	setup TEXT NOT NULL,
	uptime DOUBLE NOT NULL,
	version INTEGER NOT NULL,
	bot_to_move BOOLEAN NOT NULL,
	deadline DOUBLE, changed DOUBLE DEFAULT 1798217231 NOT NULL, has_people BOOLEAN DEFAULT 1 NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('w3aimhurzexm',2,'{"start":{"game":"kuixomino","options":{"mobile_column":false,"exit_bonus":false,"pawns_to_win":3,"stall_turns":60,"stall_result":"draw"},"lines":["30 53 26","24 00 46","40 11 32","52 34 54","61 33 41","22 44 65"],"reserve":["01","02","05","06","12","13","15","36","55","66"],"pawns":[[],[]],"exited":[0,0],"lock":null,"turn":0,"phase":"place","retreating":null,"best":[0,0],"quiet":0},"options":{},"seats":[{"kind":"human","name":null,"digest":null},{"kind":"human","name":null,"digest":null}],"host_digest":"52992120a6f30ed2165175914a69415babdadd770d8bbfb87bc1349a250928e7","practice":true,"pace":0,"clock":{"seconds":300.0,"increment":5.0},"match":{"game":1,"earlier_ranks":null},"hints":false,"bot_seed":0,"date":"2026-12-25","live":true}',0.0,19,0,NULL,1.79821723269721579548e+09,1);
INSERT INTO "tables" VALUES('e62qi4n67c7g',2,'{"start":{"game":"kuixomino","options":{"mobile_column":false,"exit_bonus":false,"pawns_to_win":3,"stall_turns":60,"stall_result":"draw"},"lines":["30 53 26","24 00 46","40 11 32","52 34 54","61 33 41","22 44 65"],"reserve":["01","02","05","06","12","13","15","36","55","66"],"pawns":[[],[]],"exited":[0,0],"lock":null,"turn":0,"phase":"place","retreating":null,"best":[0,0],"quiet":0},"options":{},"seats":[{"kind":"human","name":"Ali","digest":"310cd6538e55f04f2312963929b4c81daeb0942f8ffdacd3f81689629b814f58"},{"kind":"human","name":"Zo\u00e9","digest":"a677edf4f47496d9583d20983b28285fa75b1ed9278ab4c060d361ac3c51abd4"}],"host_digest":"d80a9a9ceb2001f38ba40479ed5156c6bafc2c93bcc66f89e836418f39a4974d","practice":true,"pace":0,"clock":{"seconds":300.0,"increment":5.0},"match":{"game":2,"earlier_ranks":[1,1]},"hints":false,"bot_seed":413602783813162811,"date":"2026-12-25","live":true}',6.0,0,0,NULL,1.79821723270183420183e+09,1);
INSERT INTO "tables" VALUES('zuau3594vb5f',2,'{"start":{"game":"kokagne","table":[],"hands":[["BGG","BRG","BYR","GGY","GRR"],["BGY","BRG","GYY","RBY","YBY"],["BBG","BRY","GBR","GYG","RRY"],["BBR","BBR","BGG","GBG","RGR"]],"reserves":[["GRR","GBY","GRY","YGY","BBY","RYR","BBG","RRY","BRR","GGY"],["GYR","BYY","BGR","GYY","RGY","GGR","BYR","RBY","RGY","BBY"],["GGR","RYY","YRY","BRY","GYR","BRB","BYB","GRG","GBY","BGY"],["RBR","BGB","BYY","BGR","BYG","RYY","GBR","GRY","BRR","BYG"]],"turn":0,"phase":"opening_gift","gifts":0,"passes":0},"options":{"tiles":"short"},"seats":[{"kind":"human","name":null,"digest":null},{"kind":"human","name":null,"digest":null},{"kind":"human","name":null,"digest":null},{"kind":"human","name":null,"digest":null}],"host_digest":"c863c3af30c2e9dc1d0e6bf6ff431003ab4508206a462c4419c7223e083de1e0","practice":true,"pace":5.0,"clock":null,"match":null,"hints":false,"bot_seed":0,"date":"2026-12-25","live":false}',6.0,10,0,NULL,1.79821723322480201724e+09,1);
INSERT INTO "tables" VALUES('hb5rmribh96c',2,'{"start":{"game":"kuixomino","options":{"mobile_column":false,"exit_bonus":false,"pawns_to_win":3,"stall_turns":60,"stall_result":"draw"},"lines":["60 32 51","66 25 33","62 41 44","43 63 05","22 12 55","10 65 46"],"reserve":["00","02","03","04","11","13","16","24","35","45"],"pawns":[[],[]],"exited":[0,0],"lock":null,"turn":0,"phase":"place","retreating":null,"best":[0,0],"quiet":0},"options":{},"seats":[{"kind":"human","name":null,"digest":null},{"kind":"human","name":null,"digest":null}],"host_digest":"4ce74e84a2754b7b95283f03a93fcc91a27294a22da52e58c2662b2c6a8db05e","practice":true,"pace":0,"clock":null,"match":null,"hints":false,"bot_seed":0,"date":"2026-12-25","live":false}',6.0,4,0,NULL,1.7982172335748393536e+09,1);
INSERT INTO "tables" VALUES('9n6zu9gmspbi',2,'{"start":{"game":"kuixomino","options":{"mobile_column":false,"exit_bonus":false,"pawns_to_win":3,"stall_turns":60,"stall_result":"draw"},"lines":["55 12 66","50 16 46","43 31 56","22 44 03","52 23 02","04 10 54"],"reserve":["00","06","11","14","15","24","26","33","35","36"],"pawns":[[],[]],"exited":[0,0],"lock":null,"turn":0,"phase":"place","retreating":null,"best":[0,0],"quiet":0},"options":{},"seats":[{"kind":"human","name":null,"digest":null},{"kind":"human","name":"Zo\u00e9","digest":"d4f9c67f80d2724ba9f8f193eaac7b2987fc8997c89c2f3eda195341eb3ebe8a"}],"host_digest":"4ce74e84a2754b7b95283f03a93fcc91a27294a22da52e58c2662b2c6a8db05e","practice":false,"pace":0,"clock":null,"match":null,"hints":false,"bot_seed":3798030216792767784,"date":"2026-12-25","live":false}',6.0,1,0,NULL,1.7982172336357245445e+09,1);
CREATE INDEX ix_tables_deadline ON tables (deadline);
CREATE INDEX ix_tables_bot_to_move ON tables (bot_to_move);
COMMIT;
