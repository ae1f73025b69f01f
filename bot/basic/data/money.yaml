# How people write sums of money.

# The signs and words for each currency, besides its code.
currencies:
  USD: [$, US$, us dollars]
  CAD: [CA$, C$, CAD$, CDN$, canadian dollars]
  AUD: [A$, AU$, AUD$, australian dollars]
  NZD: [NZ$, new zealand dollars]
  SGD: [S$, SG$, singapore dollars]
  HKD: [HK$, hong kong dollars]
  TWD: [NT$]
  MXN: [MX$, mexican pesos]
  BRL: [R$, reais]
  GBP: [£, pounds, pound, quid, sterling]
  EUR: [€, euros, euro]
  INR: [₹, rs, rs., rupees]
  JPY: [¥, yen]
  CNY: [CN¥, rmb, yuan]
  KRW: [₩]
  ILS: [₪, nis, shekels]
  NGN: [₦, naira]
  PHP: [₱]
  UAH: [₴]
  VND: [₫]
  THB: [฿, baht]
  TRY: [₺]
  CHF: [francs]
  PLN: [zł, zloty]
  CZK: [kč]
  ZAR: [rand]
  AED: [dirhams]
  MYR: [ringgit]
  IDR: [rupiah]
  KES: [ksh]
  BDT: [taka]
  SEK: []
  NOK: []
  DKK: []
  HUF: []
  RON: []
  SAR: []
  QAR: []
  EGP: []
  GHS: []
  PKR: []
  LKR: []
  ARS: []
  CLP: []
  COP: []
any_dollar: [$, dollars, dollar, bucks]
dollar_currencies: [USD, CAD, AUD, NZD, SGD, HKD, TWD, MXN, ARS, CLP, COP]
# Where "170" means 170,000 a year.
spoken_in_thousands: ["", USD, CAD, AUD, NZD, SGD, GBP, EUR, CHF]
# Names that need a second sign of money: "PHP 8", "CAD 2020", "lift 50 pounds".
doubtful_names: [cad, php, pound, pounds, rs, ron, sar, cop, rand, nis, sterling]
# Codes that are ordinary words unless in capitals.
capitals_only: [try, cop, ron]

scales:
  1000: [k, thousand, grand]
  100000: [l, lakh, lakhs, lac, lacs, lpa]
  1000000: [m, mm, mn, mil, million]
  10000000: [cr, crore, crores]
  1000000000: [b, bn, billion]

periods:
  hour: {units: [hour, hr, h], words: [hourly, ph, p/h]}
  day: {units: [day, diem], words: [daily, p/d]}
  week: {units: [week, wk], words: [weekly, pw, p/w]}
  month: {units: [month, mth, mo], words: [monthly, pcm, p/m]}
  year: {units: [year, yr, annum], words: [annually, annual, yearly, p.a, pa, p/a]}

# A number before a plural counts things. So does one before these.
counted: >-
  people staff personnel children men women user customer employee person member student patient unit row line word
  record request page mile km kg lb ton gb tb mb sq square sqft ft feet dau mau wau rps qps tps rpm loc run race
  video resolution display filing year yr yoe month week day hour hr minute min percent pct am pm
# These may stand between a number and what it counts: "10k monthly active users".
describing: >-
  daily weekly monthly annual yearly active concurrent unique new paying registered enterprise retail support total
  more api app web mobile email online small business medical sales
# These end in "s" and count nothing.
not_plurals: >-
  is was has as its his hers ours yours theirs this thus plus minus versus vs less unless regardless across whereas
  towards perhaps always sometimes yes thanks bonus bonuses gross rsus options benefits tips wages earnings savings
  seems sounds feels looks works puts sits falls lands means makes gives gets leaves keeps stays remains beats tops
  exceeds clears meets matches misses breaks fits comes goes does covers includes excludes depends assumes reflects
  represents equals becomes brings takes adds vests pays shows signals says tells lets helps starts ends lies places
  ranks aligns anchors sets holds stands appears requires needs buys stretches translates counts matters sucks
