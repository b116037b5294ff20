-- A database of format 3, with a club of format 1. It never changes: every later release must open it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE club_games (
	table_id TEXT NOT NULL,
	club TEXT NOT NULL,
	tournament TEXT,
	number INTEGER,
	document TEXT NOT NULL,
	PRIMARY KEY (table_id),
	FOREIGN KEY(table_id) REFERENCES tables (id),
	FOREIGN KEY(club) REFERENCES clubs (id)
);
INSERT INTO "club_games" VALUES('ec2ffjuvm3u6','p7yiuty3ksfi',NULL,1,'{"id":"ec2ffjuvm3u6","game":"kuixomino","members":["547b7t7htx8u","yxvxhn2a3aiu"],"tournament":null,"clock":{"seconds":60.0,"increment":0.0,"per_move":false},"rated":true,"to_move":null,"ranks":[1,2],"reason":"resigned","absent":[],"number":1,"ended":1798614850.9397159,"before":[[25.0,8.333333333333334,0],[25.0,8.333333333333334,0]],"after":[[27.635389493140497,8.06590141354368,1],[22.364610506859503,8.06590141354368,1]]}');
INSERT INTO "club_games" VALUES('4mdp4jxwf7rk','p7yiuty3ksfi',NULL,2,'{"id":"4mdp4jxwf7rk","game":"kuixomino","members":["8i4g4hqupuxr","547b7t7htx8u"],"tournament":null,"clock":null,"rated":true,"to_move":null,"ranks":[1,2],"reason":"resigned","absent":[],"number":2,"ended":1798614851.0506792,"before":[[25.0,8.333333333333334,0],[27.635389493140497,8.06590141354368,1]],"after":[[27.938770783921463,8.05812813545915,1],[24.882194620999776,7.824804991067356,2]]}');
INSERT INTO "club_games" VALUES('qui32z6zg94x','p7yiuty3ksfi',NULL,NULL,'{"id":"qui32z6zg94x","game":"kokagne","members":["yxvxhn2a3aiu","547b7t7htx8u","f89pzejc75xt"],"tournament":null,"clock":{"seconds":259200.0,"increment":0.0,"per_move":true},"rated":true,"to_move":1,"ranks":null,"reason":null,"absent":[],"number":null,"ended":null,"before":[],"after":[]}');
INSERT INTO "club_games" VALUES('rhakj78s5y7d','p7yiuty3ksfi','yaawxceysufs',3,'{"id":"rhakj78s5y7d","game":"kuixomino","members":["yxvxhn2a3aiu","f89pzejc75xt"],"tournament":"yaawxceysufs","clock":{"seconds":300.0,"increment":0.0,"per_move":false},"rated":true,"to_move":null,"ranks":[2,1],"reason":"entered","absent":[],"number":3,"ended":1798614851.484967,"before":[[22.364610506859503,8.06590141354368,1],[25.0,8.333333333333334,0]],"after":[[20.1162908327123,7.824804991067356,2],[27.399865057921662,8.05812813545915,1]]}');
CREATE TABLE club_seats (
	club TEXT NOT NULL,
	member TEXT NOT NULL,
	game TEXT NOT NULL,
	number INTEGER NOT NULL,
	PRIMARY KEY (club, member, game, number)
);
INSERT INTO "club_seats" VALUES('p7yiuty3ksfi','547b7t7htx8u','kuixomino',1);
INSERT INTO "club_seats" VALUES('p7yiuty3ksfi','yxvxhn2a3aiu','kuixomino',1);
INSERT INTO "club_seats" VALUES('p7yiuty3ksfi','8i4g4hqupuxr','kuixomino',2);
INSERT INTO "club_seats" VALUES('p7yiuty3ksfi','547b7t7htx8u','kuixomino',2);
INSERT INTO "club_seats" VALUES('p7yiuty3ksfi','yxvxhn2a3aiu','kuixomino',3);
INSERT INTO "club_seats" VALUES('p7yiuty3ksfi','f89pzejc75xt','kuixomino',3);
CREATE TABLE clubs (
	id TEXT NOT NULL,
	format INTEGER NOT NULL,
	version INTEGER NOT NULL,
	results INTEGER NOT NULL,
	erase_after DOUBLE,
	document TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "clubs" VALUES('p7yiuty3ksfi',1,17,4,NULL,'{"id":"p7yiuty3ksfi","name":"Les Kominos","organiser_digests":["40128e5615a1d18538cadbad8359d2732c8348c89e675ab42c28a5aa20cfd378"],"members":[{"id":"547b7t7htx8u","name":"Zo\u00e9","digests":["f027f407a7fec6c871901c8d5d9525f0e66426437e9f9130e5d859fe56aa9952"],"code_digest":"10724b800486382bc0537182167af397fed081254352c1f10e76ff229392e3db","organiser":false,"removed":false},{"id":"yxvxhn2a3aiu","name":"Ali","digests":["a73932ec2a33511f260af5b3bd3591515282663094c03537be82bcbce71bbcba"],"code_digest":"7f77aa1c2162de1272367ac9b76d7c09e9fe070679d0d9b8d9317dc807e42bbd","organiser":false,"removed":false},{"id":"f89pzejc75xt","name":"\u674e","digests":["2ef6434b13a6cf970ad8d96185de3a65051017757f4441d64e5cd134fa978af6"],"code_digest":"792e835fdda1979755234799965e74bdcdd2788e9932bea3101ab8a2e8534951","organiser":true,"removed":false},{"id":"8i4g4hqupuxr","name":"Ivo","digests":[],"code_digest":null,"organiser":false,"removed":true}],"open":true,"invitations":[{"id":"bahjpfjjqr9x","kind":"challenge","terms":{"game":"kuixomino","seats":2,"options":{},"clock":{"seconds":86400.0,"increment":0.0,"per_move":true},"rated":true,"hints":false},"members":["f89pzejc75xt"],"to":"yxvxhn2a3aiu","made":1798614851.3671057}],"version":17}');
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
INSERT INTO "events" VALUES('ec2ffjuvm3u6',1,'moved','{"seat":0,"move":"d1"}',6.0);
INSERT INTO "events" VALUES('ec2ffjuvm3u6',2,'forfeited','{"seat":1,"reason":"resigned"}',6.0);
INSERT INTO "events" VALUES('4mdp4jxwf7rk',1,'forfeited','{"seat":1,"reason":"resigned"}',6.0);
INSERT INTO "events" VALUES('qui32z6zg94x',1,'moved','{"seat":0,"move":"reserve:2"}',6.0);
INSERT INTO "events" VALUES('qui32z6zg94x',2,'moved','{"seat":0,"move":"BYY@0,0"}',6.0);
INSERT INTO "events" VALUES('qui32z6zg94x',3,'reissued','{"seat":0,"digest":"5430aedbabdd1fdd69f1fefa0a6af61be61883b0574ba1d648bc9c22d193d3c3","by_host":true}',6.0);
INSERT INTO "events" VALUES('rhakj78s5y7d',1,'ruled','{"ranks":[1,2],"absent":[]}',6.0);
INSERT INTO "events" VALUES('rhakj78s5y7d',2,'ruled','{"ranks":[2,1],"absent":[]}',6.0);
INSERT INTO "events" VALUES('qui32z6zg94x',4,'paused','{"paused":true}',6.0);
INSERT INTO "events" VALUES('qui32z6zg94x',5,'paused','{"paused":false}',6.0);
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
CREATE TABLE ratings (
	club TEXT NOT NULL,
	member TEXT NOT NULL,
	game TEXT NOT NULL,
	mu DOUBLE NOT NULL,
	sigma DOUBLE NOT NULL,
	games INTEGER NOT NULL,
	PRIMARY KEY (club, member, game),
	FOREIGN KEY(club) REFERENCES clubs (id)
);
INSERT INTO "ratings" VALUES('p7yiuty3ksfi','8i4g4hqupuxr','kuixomino',2.79387707839214627369e+01,8.05812813545915,1);
INSERT INTO "ratings" VALUES('p7yiuty3ksfi','547b7t7htx8u','kuixomino',2.48821946209997761916e+01,7.82480499106735560843e+00,2);
INSERT INTO "ratings" VALUES('p7yiuty3ksfi','yxvxhn2a3aiu','kuixomino',20.1162908327123,7.82480499106735560843e+00,2);
INSERT INTO "ratings" VALUES('p7yiuty3ksfi','f89pzejc75xt','kuixomino',2.73998650579216622706e+01,8.05812813545915,1);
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
INSERT INTO "tables" VALUES('ec2ffjuvm3u6',3,'{"start":{"game":"kuixomino","options":{"mobile_column":false,"exit_bonus":false,"pawns_to_win":3,"stall_turns":60,"stall_result":"draw"},"lines":["12 36 34","62 03 51","55 33 11","54 42 65","02 66 40","31 44 25"],"reserve":["00","01","05","06","14","16","22","23","35","46"],"pawns":[[],[]],"exited":[0,0],"lock":null,"turn":0,"phase":"place","retreating":null,"best":[0,0],"quiet":0},"options":{},"seats":[{"kind":"human","name":"Zo\u00e9","digest":"e42109afc02e9bcf6126b6273d8c10abf4600081b0cf2cc61fd0218a78c7158c"},{"kind":"human","name":"Ali","digest":"6803496ae4fcd9f2e2d2018c1cb89c1b16ec90718dc7b1505f850328fb8a0086"}],"host_digest":"5052c114faa2d058b613f30385f3c19ce4c66cbc8dcfa9f89e267346956fcd25","practice":false,"pace":0,"clock":{"seconds":60.0,"increment":0,"per_move":false},"match":null,"hints":false,"bot_seed":1161396706189930014,"date":"2026-12-30","live":true,"club":{"id":"p7yiuty3ksfi","members":["547b7t7htx8u","yxvxhn2a3aiu"],"rated":true,"tournament":null}}',6.0,2,0,NULL,1.7986148509382617474e+09,1);
INSERT INTO "tables" VALUES('4mdp4jxwf7rk',3,'{"start":{"game":"kuixomino","options":{"mobile_column":false,"exit_bonus":false,"pawns_to_win":3,"stall_turns":60,"stall_result":"draw"},"lines":["15 33 63","50 44 25","30 45 46","34 26 16","22 00 31","02 23 06"],"reserve":["01","04","11","12","14","24","35","55","56","66"],"pawns":[[],[]],"exited":[0,0],"lock":null,"turn":0,"phase":"place","retreating":null,"best":[0,0],"quiet":0},"options":{},"seats":[{"kind":"human","name":"Ivo","digest":"846c6f4c53bbc6e3f9937601a60c6986387810bbd8e5f44d8c2bf99cf5af87ff"},{"kind":"human","name":"Zo\u00e9","digest":"adb0096dfb1c036229a9036315e919f36c88500dcab02ff54dab7f5345387abe"}],"host_digest":"ec9dba779ad5921b6cf14ab307d03b6d92299a1e540b39ad3cd66109938a8de7","practice":false,"pace":0,"clock":null,"match":null,"hints":false,"bot_seed":1800794561943615885,"date":"2026-12-30","live":true,"club":{"id":"p7yiuty3ksfi","members":["8i4g4hqupuxr","547b7t7htx8u"],"rated":true,"tournament":null}}',6.0,1,0,NULL,1.79861485105018544198e+09,1);
INSERT INTO "tables" VALUES('qui32z6zg94x',3,'{"start":{"game":"kokagne","table":[],"hands":[["BBG","BYY","GGY","GRG","GRY"],["BBG","GBR","GYR","RGR","YRY"],["BRB","GBY","GGY","GYR","RYY"]],"reserves":[["GRR","BBR","BYR","BGR","RBR","BYG","GYG","YBY","YGY","BYY","BGB","RBY","RGY","RYR","BRY"],["RRY","BGG","GYY","GRY","BRG","GRR","BBY","BGG","RYY","BGR","GBG","BYR","BGY","BRG","BGY"],["BRR","GGR","BRR","GBY","BBY","BYG","BBR","GYY","BYB","RBY","RGY","RRY","GBR","GGR","BRY"]],"turn":0,"phase":"opening_gift","gifts":0,"passes":0},"options":{"tiles":"short"},"seats":[{"kind":"human","name":"Ali","digest":"a7d0ea8972d764a0a6eb94c2ab12b060c48c54476527e10ca6992e1c3150ca0d"},{"kind":"human","name":"Zo\u00e9","digest":"29bcbb6ca64f44b7701087c87bf5b715742c82be6b3f0fad2f534fe1a9e8a419"},{"kind":"human","name":"\u674e","digest":"145571b175ecae0bc40ee71ee26ba19c29bef06711d56e3022c0ff3733b422b9"}],"host_digest":"a1d38d16afe3d83b8a6dbff842e2c374f060931486a4d6bfaa6395f32ff5db10","practice":false,"pace":0,"clock":{"seconds":259200.0,"increment":0,"per_move":true},"match":null,"hints":false,"bot_seed":4192849297966039917,"date":"2026-12-30","live":false,"club":{"id":"p7yiuty3ksfi","members":["yxvxhn2a3aiu","547b7t7htx8u","f89pzejc75xt"],"rated":true,"tournament":null}}',6.0,5,0,259206.0,1.79861485155806970596e+09,1);
INSERT INTO "tables" VALUES('rhakj78s5y7d',3,'{"start":{"game":"kuixomino","options":{"mobile_column":false,"exit_bonus":false,"pawns_to_win":3,"stall_turns":60,"stall_result":"draw"},"lines":["65 60 03","26 01 40","53 61 64","52 51 20","44 66 33","54 63 42"],"reserve":["00","05","11","12","13","14","22","23","34","55"],"pawns":[[],[]],"exited":[0,0],"lock":null,"turn":0,"phase":"place","retreating":null,"best":[0,0],"quiet":0},"options":{},"seats":[{"kind":"human","name":"Ali","digest":"c07975be82aa0662df96e5971709fd06c28a0b76a691f70dd328637e11a9652c"},{"kind":"human","name":"\u674e","digest":"fdc6110116c909d74d44bf606609c599c2fa05a79a946050701eb63ef60c6075"}],"host_digest":"c17faa64563d6060b9dcb9af2951c11fb8a7515ce376577f539b1d4eb099b60d","practice":false,"pace":0,"clock":{"seconds":300.0,"increment":0,"per_move":false},"match":null,"hints":false,"bot_seed":687050251776276832,"date":"2026-12-30","live":true,"club":{"id":"p7yiuty3ksfi","members":["yxvxhn2a3aiu","f89pzejc75xt"],"rated":true,"tournament":"yaawxceysufs"}}',6.0,2,0,NULL,1.79861485151746678355e+09,1);
CREATE TABLE tournaments (
	club TEXT NOT NULL,
	id TEXT NOT NULL,
	made DOUBLE NOT NULL,
	document TEXT NOT NULL,
	PRIMARY KEY (club, id),
	FOREIGN KEY(club) REFERENCES clubs (id)
);
INSERT INTO "tournaments" VALUES('p7yiuty3ksfi','yaawxceysufs',1.79861485140282511708e+09,'{"format":1,"name":null,"game":"kuixomino","system":"swiss","length":2,"entrants":{"547b7t7htx8u":"playing","yxvxhn2a3aiu":"playing","f89pzejc75xt":"playing"},"options":{},"clock":{"seconds":300.0,"increment":0,"per_move":false},"same_board":false,"real_pieces":false,"rounds":[{"tables":{"rhakj78s5y7d":["yxvxhn2a3aiu","f89pzejc75xt"]},"byes":["547b7t7htx8u"]}],"paused":false,"closed":false}');
CREATE INDEX ix_tables_deadline ON tables (deadline);
CREATE INDEX ix_tables_bot_to_move ON tables (bot_to_move);
CREATE INDEX ix_clubs_erase_after ON clubs (erase_after);
CREATE INDEX ix_club_games_number ON club_games (club, number);
CREATE INDEX ix_club_games_tournament ON club_games (club, tournament);
COMMIT;
