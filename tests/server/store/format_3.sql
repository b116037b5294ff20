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
INSERT INTO "club_games" VALUES('35pfrrasa7ca','k825m223mdxj',NULL,1,'{"id":"35pfrrasa7ca","game":"kuixomino","members":["f8firycus5rm","2fgmhk4zszyx"],"tournament":null,"clock":{"seconds":60.0,"increment":0.0,"per_move":false},"rated":true,"to_move":null,"ranks":[1,1],"reason":"entered","absent":[],"number":1,"ended":1798613876.6852527,"before":[[25.0,8.333333333333334,0],[25.0,8.333333333333334,0]],"after":[[25.0,8.06590141354368,1],[25.0,8.06590141354368,1]]}');
INSERT INTO "club_games" VALUES('bw775npnivdc','k825m223mdxj',NULL,2,'{"id":"bw775npnivdc","game":"kuixomino","members":["f8firycus5rm","runwt8pp4vuc"],"tournament":null,"clock":null,"rated":true,"to_move":null,"ranks":[2,1],"reason":"resigned","absent":[],"number":2,"ended":1798613876.934133,"before":[[25.0,8.06590141354368,1],[25.0,8.333333333333334,0]],"after":[[22.49924272685604,7.822279765975412,2],[27.669317920921564,8.055241652079049,1]]}');
INSERT INTO "club_games" VALUES('yqnaykzuj5sz','k825m223mdxj',NULL,NULL,'{"id":"yqnaykzuj5sz","game":"kokagne","members":["2fgmhk4zszyx","f8firycus5rm","zxdv22arctd2"],"tournament":null,"clock":{"seconds":259200.0,"increment":0.0,"per_move":true},"rated":true,"to_move":1,"ranks":null,"reason":null,"absent":[],"number":null,"ended":null,"before":[],"after":[]}');
CREATE TABLE club_seats (
	club TEXT NOT NULL,
	member TEXT NOT NULL,
	game TEXT NOT NULL,
	number INTEGER NOT NULL,
	PRIMARY KEY (club, member, game, number)
);
INSERT INTO "club_seats" VALUES('k825m223mdxj','f8firycus5rm','kuixomino',1);
INSERT INTO "club_seats" VALUES('k825m223mdxj','2fgmhk4zszyx','kuixomino',1);
INSERT INTO "club_seats" VALUES('k825m223mdxj','f8firycus5rm','kuixomino',2);
INSERT INTO "club_seats" VALUES('k825m223mdxj','runwt8pp4vuc','kuixomino',2);
CREATE TABLE clubs (
	id TEXT NOT NULL,
	format INTEGER NOT NULL,
	version INTEGER NOT NULL,
	results INTEGER NOT NULL,
	deleted BOOLEAN NOT NULL,
	document TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "clubs" VALUES('k825m223mdxj',1,15,3,0,'{"id":"k825m223mdxj","name":"Les Kominos","organiser_digests":["cc9a7eec9354470bbde43f61fe0cd1ce928fff3860cae5f2f1b66e6196956cd0"],"members":[{"id":"f8firycus5rm","name":"Zo\u00e9","digests":["816ab06d1936723a16107c91892db7c2c37e20c5be361bda55ba38d9e8a7129b"],"code_digest":"7805305b77ce806bf72fbf2156b46b4d12d74d47de6053f8e98bb994433eaa26","organiser":false,"removed":false},{"id":"2fgmhk4zszyx","name":"Ali","digests":["a2f5d0027a3e4754bf21efc8650eaae14965e0eff274a92e6da5e821fa943cb3"],"code_digest":"0bfb12fd38eea89f8280b5cdc439acf4c731ac56247e6fb1a28eefea78a31d31","organiser":false,"removed":false},{"id":"zxdv22arctd2","name":"\u674e","digests":["25e4790a777e3c2d463c34ba2b4db1fd1496f39ed00d838cd1be0d2d0278ee58"],"code_digest":"6a5f39a94590dbdc1e31600d3dd73fb39732f14defb46fd13158047986905fb6","organiser":true,"removed":false},{"id":"runwt8pp4vuc","name":"Ivo","digests":[],"code_digest":null,"organiser":false,"removed":true}],"open":true,"invitations":[{"id":"ihqr5n47myzi","kind":"challenge","terms":{"game":"kuixomino","seats":2,"options":{},"clock":{"seconds":86400.0,"increment":0.0,"per_move":true},"rated":true,"hints":false},"members":["zxdv22arctd2"],"to":"2fgmhk4zszyx","made":1798613877.6829648}],"version":15}');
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
INSERT INTO "events" VALUES('35pfrrasa7ca',1,'moved','{"seat":0,"move":"d1"}',6.0);
INSERT INTO "events" VALUES('35pfrrasa7ca',2,'forfeited','{"seat":1,"reason":"resigned"}',6.0);
INSERT INTO "events" VALUES('bw775npnivdc',1,'forfeited','{"seat":0,"reason":"resigned"}',6.0);
INSERT INTO "events" VALUES('yqnaykzuj5sz',1,'moved','{"seat":0,"move":"reserve:2"}',6.0);
INSERT INTO "events" VALUES('yqnaykzuj5sz',2,'moved','{"seat":0,"move":"BRR@0,0"}',6.0);
INSERT INTO "events" VALUES('yqnaykzuj5sz',3,'reissued','{"seat":0,"digest":"9540956a5c6f485f90dd45f259702509b4d183a7a50412d91ca4fc9592d0b6e4","by_host":true}',6.0);
INSERT INTO "events" VALUES('yqnaykzuj5sz',4,'paused','{"paused":true}',6.0);
INSERT INTO "events" VALUES('yqnaykzuj5sz',5,'paused','{"paused":false}',6.0);
INSERT INTO "events" VALUES('35pfrrasa7ca',3,'ruled','{"ranks":[1,1],"absent":[]}',6.0);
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
INSERT INTO "ratings" VALUES('k825m223mdxj','f8firycus5rm','kuixomino',2.24992427268560390984e+01,7.82227976597541196923e+00,2);
INSERT INTO "ratings" VALUES('k825m223mdxj','2fgmhk4zszyx','kuixomino',25.0,8.06590141354368,1);
INSERT INTO "ratings" VALUES('k825m223mdxj','runwt8pp4vuc','kuixomino',2.76693179209215642808e+01,8.05524165207904907504e+00,1);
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
INSERT INTO "tables" VALUES('35pfrrasa7ca',3,'{"start":{"game":"kuixomino","options":{"mobile_column":false,"exit_bonus":false,"pawns_to_win":3,"stall_turns":60,"stall_result":"draw"},"lines":["44 00 11","61 22 06","55 62 45","24 05 46","43 10 53","63 02 33"],"reserve":["03","04","12","13","14","15","23","25","56","66"],"pawns":[[],[]],"exited":[0,0],"lock":null,"turn":0,"phase":"place","retreating":null,"best":[0,0],"quiet":0},"options":{},"seats":[{"kind":"human","name":"Zo\u00e9","digest":"682db7092cd83b80ec515a5f656d871380752685c3ae8711fed85649d6be9906"},{"kind":"human","name":"Ali","digest":"bcb8d1fb8b7dfa48ac79107f6fd1faa9c2d22617b4366186f47013e3ff845025"}],"host_digest":"735fb2d024011af20ec65a170f9203dee97c7191347752e4799ab926d7d97e62","practice":false,"pace":0,"clock":{"seconds":60.0,"increment":0,"per_move":false},"match":null,"hints":false,"bot_seed":2592965024619434874,"date":"2026-12-30","live":true,"club":{"id":"k825m223mdxj","members":["f8firycus5rm","2fgmhk4zszyx"],"rated":true,"tournament":null}}',6.0,3,0,NULL,1.79861387779815196986e+09,1);
INSERT INTO "tables" VALUES('bw775npnivdc',3,'{"start":{"game":"kuixomino","options":{"mobile_column":false,"exit_bonus":false,"pawns_to_win":3,"stall_turns":60,"stall_result":"draw"},"lines":["06 62 44","14 23 51","36 16 34","20 55 22","64 33 05","56 12 00"],"reserve":["01","03","04","11","13","24","25","35","45","66"],"pawns":[[],[]],"exited":[0,0],"lock":null,"turn":0,"phase":"place","retreating":null,"best":[0,0],"quiet":0},"options":{},"seats":[{"kind":"human","name":"Zo\u00e9","digest":"aafca02cfd5011a6a1d7051d0f9cb19b097cd00e68da392df8ef18d6599839a4"},{"kind":"human","name":"Ivo","digest":"0793d6113349eaa8608d452303beb4ee22cd1a22df3e79a0a0075c387748c603"}],"host_digest":"230e71ea7ca445523a057da9f7de557ab9ccdacbff885082e8853aa2baed5742","practice":false,"pace":0,"clock":null,"match":null,"hints":false,"bot_seed":890266915177299517,"date":"2026-12-30","live":true,"club":{"id":"k825m223mdxj","members":["f8firycus5rm","runwt8pp4vuc"],"rated":true,"tournament":null}}',6.0,1,0,NULL,1.79861387693344807617e+09,1);
INSERT INTO "tables" VALUES('yqnaykzuj5sz',3,'{"start":{"game":"kokagne","table":[],"hands":[["BRB","BRR","GBG","GYY","RYR"],["BGB","BRY","GBY","GGR","GYG"],["BBY","GGR","GGY","GRY","RBY"]],"reserves":[["BGG","RBR","RYY","BYR","BGR","BBR","RYY","YGY","BRR","BYY","BGY","GRY","YBY","BGR","GBY"],["BBR","BYG","GYR","GYY","GGY","BYB","GRR","BBG","YRY","RGR","BGY","RGY","BYY","GBR","GRR"],["BGG","BRG","BRY","GRG","RGY","BYR","RBY","BYG","RRY","BRG","RRY","BBY","BBG","GYR","GBR"]],"turn":0,"phase":"opening_gift","gifts":0,"passes":0},"options":{"tiles":"short"},"seats":[{"kind":"human","name":"Ali","digest":"df532d23491235d4ad5f94ade1b1a39715b68d737d12d5824c82b20b3e556c1c"},{"kind":"human","name":"Zo\u00e9","digest":"ba837353321bf9ab9f3b1f20e33676323d08419cbc49a79aba65cf74982adc76"},{"kind":"human","name":"\u674e","digest":"5374d12331dc92282253ba3c29b97ae1e9dfecd0892aa574fb1aac8d63414d11"}],"host_digest":"0369e2786cfb382b0ac4cb008c577205c3210c3c24a3c3f5bc274c0bd8abb95c","practice":false,"pace":0,"clock":{"seconds":259200.0,"increment":0,"per_move":true},"match":null,"hints":false,"bot_seed":2230328971734108327,"date":"2026-12-30","live":false,"club":{"id":"k825m223mdxj","members":["2fgmhk4zszyx","f8firycus5rm","zxdv22arctd2"],"rated":true,"tournament":null}}',6.0,5,0,259206.0,1.79861387777482056621e+09,1);
CREATE TABLE tournaments (
	club TEXT NOT NULL,
	id TEXT NOT NULL,
	made DOUBLE NOT NULL,
	document TEXT NOT NULL,
	PRIMARY KEY (club, id),
	FOREIGN KEY(club) REFERENCES clubs (id)
);
CREATE INDEX ix_tables_deadline ON tables (deadline);
CREATE INDEX ix_tables_bot_to_move ON tables (bot_to_move);
CREATE INDEX ix_clubs_deleted ON clubs (deleted);
CREATE INDEX ix_club_games_tournament ON club_games (club, tournament);
CREATE INDEX ix_club_games_number ON club_games (club, number);
COMMIT;
