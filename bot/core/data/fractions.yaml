# Words for the fractions and multiples that no library spells. A guard looks here only to bear a reader's figure out,
# so one that is missing costs a question. A * stands for any letters. Accents do not matter.
0.5: >-
  half* halv* middle midway split* halb* hälft* mitte milieu anderthalb* *einhalb* anderhalf anderhalve helft* mitad medio media meio meia metade
  moitié demi* metà mezz* meitat jumătate pół* połow* půl* polovin* fél fele puol* μισ* ενάμισ* полов* полтор* пів*
  yarı* yarım* buçuk* نص* ونص* بنص* للنص* النص* نیم חצי* וחצי בחצי आध* साढ़े डेढ़ ढाई aadh* adha saade sade dedh dhai
  অর্ধেক সাড়ে দেড় பாதி அரை* setengah separuh nửa rưỡi kalahati nusu 半 折中 반 ครึ่ง
0.25: >-
  quarter* viertel* dreiviertel* kwart* kvart* cuart* quart* sfert ćwier* kwadrans* čtvrt* negyed* τέταρτ* четверт*
  чверт* çeyre* ربع* وربع الربع רבע* ורבע ברבע सवा चौथाई sawa sava seperempat 四分之一 4分の1 刻
0.333333: >-
  third* dritte* derde tredj* terc* terço* tiers troisième terz* trzec* трет* ثلث* وثلث שליש तिहाई sepertiga 三分之一 3分の1
2: >-
  doubl* twice doppel* verdoppel* dubbel* verdubbel* fördubbl* dobbel* fordobl* dobl* dobr* duplic* doppi* raddoppi*
  dubl* podw* dwukrot* zdvoj* tupla* διπλ* вдвое удво* подво* вдвічі katı* ضعف* ضاعف* הכפיל* כפול דאבל दोगुन* दुगुन* डबल
  ढाई dhai dugna lipat gấp 倍 翻番 배 สองเท่า
3: >-
  tripl* trebl* thrice dreifach* verdreifach* втрое утрои* तिगुन*
