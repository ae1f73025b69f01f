# Lists are split at commas, and "|" joins spellings of one name. Under `places`, a key is a province ("" for none).
# `codes` count only after a city ("Toronto, ON"). A crisis line is left out unless its number is well established.
countries:
  United States|US|USA|United States of America|America|nationwide|nationally:
    currency: USD
    pay_source: the Bureau of Labor Statistics
    pay_url: https://www.bls.gov/oes/
    crisis: Call or text 988, the Suicide & Crisis Lifeline.
  United Kingdom|UK|Britain|Great Britain:
    codes: GB
    currency: GBP
    pay_source: the National Careers Service's job profiles
    pay_url: https://nationalcareers.service.gov.uk/explore-careers
    crisis: Call Samaritans free on 116 123.
    negotiation: In the UK, NHS, teaching and civil service pay follows bands, so ask about your starting point in the band. Elsewhere, weigh pension, holiday and notice period along with salary.
    places:
      England: London, Manchester, Birmingham, Leeds, Liverpool, Bristol, Sheffield, Newcastle|Newcastle upon Tyne, Nottingham, Leicester, Cambridge, Oxford, Brighton, Southampton, Reading, York, Bath, Coventry, Milton Keynes, Portsmouth, Plymouth, Exeter, Norwich, Kent, Yorkshire, Essex, Midlands,
        Derby, Bradford, Wolverhampton, Stoke-on-Trent, Sunderland, Kingston upon Hull, Luton, Swindon, Bournemouth, Middlesbrough, Blackpool,
        Huddersfield, Doncaster, Rotherham, Barnsley, Stockport, Salford, Wigan, Oldham, Rochdale, Warrington, Telford, Walsall, Solihull, Cheltenham,
        Basingstoke, Guildford, Crawley, Watford, Stevenage, Maidstone, Croydon, Gateshead, Harrogate, Loughborough, Eastbourne, Derbyshire,
        Nottinghamshire, Leicestershire, Lancashire, Hertfordshire, Oxfordshire, Staffordshire, Merseyside
      Scotland: Edinburgh, Glasgow, Aberdeen, Dundee, Falkirk, Kilmarnock, Dunfermline
      Wales: Cardiff, Swansea, Wrexham, Bridgend
      Northern Ireland: Belfast, Lisburn, Newry
  Canada:
    codes: CA, ON, BC, AB, QC, MB, SK, NS, NB, NL
    currency: CAD
    pay_source: the Government of Canada's Job Bank
    pay_url: https://www.jobbank.gc.ca/trend-analysis/search-wages
    crisis: Call or text 988, the Suicide Crisis Helpline.
    negotiation: In Canada, union and public-sector pay follows a grid, so ask about your starting step. Elsewhere, vacation weeks and RRSP matching are worth raising along with salary.
    places:
      Ontario: Toronto|GTA, Ottawa, Mississauga, Brampton, Hamilton, London, Waterloo, Kitchener, Windsor, Kingston, Markham
      British Columbia: Vancouver, Victoria, Burnaby, Kelowna
      Quebec: Montreal, Quebec City
      Alberta: Calgary, Edmonton
      Manitoba: Winnipeg
      Saskatchewan: Saskatoon, Regina
      Nova Scotia: Halifax
      New Brunswick: Moncton, Fredericton
      "": Newfoundland, Prince Edward Island, Yukon
  Ireland|Republic of Ireland:
    codes: IE
    currency: EUR
    pay_source: the Central Statistics Office
    pay_url: https://www.cso.ie
    crisis: Call Samaritans free on 116 123.
    negotiation: In Ireland, public-sector pay follows published scales, so ask about credit for your experience. Elsewhere, weigh pension, health insurance and leave along with salary.
    places: {"": "Dublin, Cork, Galway, Limerick"}
  Australia:
    codes: AU, NSW, VIC, QLD, WA, SA, ACT, TAS, NT
    currency: AUD
    pay_source: Jobs and Skills Australia
    pay_url: https://www.jobsandskills.gov.au
    crisis: Call Lifeline on 13 11 14.
    negotiation: In Australia, ask whether a figure includes superannuation. An award or enterprise agreement sets the minimum for many jobs.
    places:
      New South Wales|NSW: Sydney, Wollongong, Parramatta, Wagga Wagga
      Victoria: Melbourne, Geelong, Ballarat, Bendigo
      Queensland: Brisbane, Gold Coast, Townsville, Cairns, Toowoomba
      Western Australia: Perth
      South Australia: Adelaide
      Tasmania: Hobart
      "": Canberra, Darwin
  New Zealand|NZ|Aotearoa:
    currency: NZD
    pay_source: Stats NZ
    pay_url: https://www.stats.govt.nz
    crisis: Call or text 1737 free to talk with a trained counselor.
    negotiation: In New Zealand, ask whether the employer's KiwiSaver contribution is on top of the figure or inside it.
    places: {"": "Auckland, Wellington, Christchurch, Dunedin, Hamilton"}
  India:
    codes: IN
    currency: INR
    pay_source: the government's National Career Service
    pay_url: https://www.ncs.gov.in
    crisis: Call Tele-MANAS free on 14416.
    negotiation: In India, offers are quoted as cost to company (CTC), so ask for the fixed, variable and in-hand amounts. A notice-period buyout is also worth raising.
    places:
      Karnataka: Bengaluru|Bangalore, Mysuru|Mysore
      Maharashtra: Mumbai|Bombay, Pune, Nagpur
      Tamil Nadu: Chennai, Coimbatore
      Telangana: Hyderabad
      Delhi|New Delhi|Delhi NCR: Gurugram|Gurgaon, Noida
      Kerala: Kochi, Thiruvananthapuram|Trivandrum
      Gujarat: Ahmedabad
      "": Kolkata, Jaipur, Chandigarh, Indore, Lucknow, Punjab, Uttar Pradesh, West Bengal
  Germany|Deutschland:
    codes: DE
    currency: EUR
    pay_source: the Federal Employment Agency's Entgeltatlas
    pay_url: https://web.arbeitsagentur.de/entgeltatlas/
    crisis: Call TelefonSeelsorge free on 0800 111 0 111.
    negotiation: In Germany, pay is discussed as gross per year. Where a collective agreement (Tarifvertrag) applies, ask about your grade and step.
    places: {Bavaria|Bayern: "Munich|München, Nuremberg", "": "Berlin, Hamburg, Frankfurt, Cologne|Köln, Stuttgart, Düsseldorf, Leipzig, Dresden, Bonn, Karlsruhe, Hanover|Hannover"}
  France:
    codes: FR
    currency: EUR
    pay_source: INSEE, the national statistics office
    pay_url: https://www.insee.fr
    crisis: Call 3114, the free national suicide prevention line.
    negotiation: In France, pay is discussed as gross per year, and the sector's collective agreement sets minimums. Ask about cadre status, RTT days and profit sharing.
    places: {"": "Paris, Lyon, Marseille, Toulouse, Bordeaux, Lille, Nantes, Nice, Strasbourg"}
  Netherlands|Holland|NL:
    currency: EUR
    pay_source: Statistics Netherlands (CBS)
    pay_url: https://www.cbs.nl
    crisis: Call 113 Suicide Prevention on 113.
    negotiation: In the Netherlands, ask whether the figure includes the 8% holiday allowance, and whether a collective agreement (CAO) sets the scale.
    places: {"": "Amsterdam, Rotterdam, The Hague|Den Haag, Utrecht, Eindhoven"}
  Spain|España:
    codes: ES
    currency: EUR
    pay_source: INE, the national statistics office
    pay_url: https://www.ine.es
    crisis: Call 024, the free national crisis line.
    negotiation: In Spain, agree on the gross annual figure, since it may be paid in 12 or 14 installments. The sector's collective agreement (convenio) sets minimums.
    places: {Catalonia: Barcelona, "": "Madrid, Valencia, Seville|Sevilla, Málaga, Bilbao"}
  Italy|Italia:
    codes: IT
    currency: EUR
    pay_source: Istat, the national statistics office
    pay_url: https://www.istat.it
    crisis: Call Telefono Amico on 02 2327 2327.
    negotiation: In Italy, agree on gross annual pay (RAL), and ask which national contract (CCNL) and level apply.
    places: {"": "Rome|Roma, Milan|Milano, Turin, Naples, Florence, Bologna"}
  Portugal:
    codes: PT
    currency: EUR
    pay_source: Statistics Portugal (INE)
    pay_url: https://www.ine.pt
    negotiation: In Portugal, salary usually comes in 14 payments, so compare annual figures, and ask about the meal allowance.
    places: {"": "Lisbon|Lisboa, Porto"}
  Switzerland:
    codes: CH
    currency: CHF
    pay_source: the Federal Statistical Office's Salarium calculator
    pay_url: https://www.bfs.admin.ch
    crisis: Call Die Dargebotene Hand (La Main Tendue) on 143.
    negotiation: In Switzerland, ask whether the annual figure includes a 13th month, and how much the employer pays into your pension.
    places: {"": "Zurich, Geneva, Basel, Bern, Lausanne"}
  Sweden:
    codes: SE
    currency: SEK
    pay_source: Statistics Sweden (SCB)
    pay_url: https://www.scb.se
    crisis: Call Mind's suicide line on 90101.
    negotiation: In Sweden, pay is discussed per month. Ask whether there is a collective agreement, since it usually brings an occupational pension.
    places: {"": "Stockholm, Gothenburg, Malmö"}
  Poland:
    codes: PL
    currency: PLN
    pay_source: Statistics Poland (GUS)
    pay_url: https://stat.gov.pl
    crisis: Call the emotional crisis line on 116 123.
    negotiation: In Poland, pay is discussed per month. Ask whether it is an employment contract or B2B, since tax and paid leave differ.
    places: {"": "Warsaw, Kraków, Wroclaw|Wrocław, Gdańsk, Poznań"}
  Brazil|Brasil:
    codes: BR
    currency: BRL
    pay_source: IBGE, the national statistics office
    pay_url: https://www.ibge.gov.br
    crisis: Call CVV free on 188.
    negotiation: In Brazil, pay is discussed per month. Ask whether the contract is CLT or PJ, since only CLT guarantees the 13th salary, paid vacation and FGTS.
    places: {"": "São Paulo, Rio de Janeiro, Brasília, Belo Horizonte, Curitiba, Porto Alegre, Recife"}
  Mexico:
    codes: MX
    currency: MXN
    pay_source: the government's Observatorio Laboral
    pay_url: https://www.observatoriolaboral.gob.mx
    crisis: Call Línea de la Vida free on 800 911 2000.
    negotiation: In Mexico, pay is discussed per month, so ask whether it is gross or net, and which benefits go beyond the legal minimum.
    places: {Jalisco: Guadalajara, "": "Mexico City|CDMX, Monterrey, Tijuana, Puebla, Querétaro, Cancún"}
  Singapore:
    codes: SG
    currency: SGD
    pay_source: the Ministry of Manpower's occupational wage tables
    pay_url: https://stats.mom.gov.sg
    crisis: Call Samaritans of Singapore on 1767.
    negotiation: In Singapore, pay is discussed per month, so ask about the 13th month (AWS) and variable bonus, and compare annual totals.
  Philippines:
    codes: PH
    currency: PHP
    pay_source: the Philippine Statistics Authority
    pay_url: https://psa.gov.ph
    crisis: Call the NCMH Crisis Hotline on 1553.
    negotiation: In the Philippines, pay is discussed per month. Ask for basic pay apart from allowances, since 13th-month pay is based on it, and about HMO coverage.
    places: {Manila|Metro Manila: "Makati, Quezon City, Taguig", "": "Cebu, Davao"}
  Japan:
    codes: JP
    currency: JPY
    pay_source: the government's e-Stat wage tables
    pay_url: https://www.e-stat.go.jp
    crisis: Call the Yorisoi Hotline free on 0120-279-338.
    negotiation: In Japan, ask whether the annual figure includes bonuses and a fixed amount of overtime.
    places: {"": "Tokyo, Osaka, Kyoto, Yokohama, Fukuoka"}
  United Arab Emirates|UAE:
    codes: AE
    currency: AED
    pay_source: the Federal Competitiveness and Statistics Centre
    negotiation: In the UAE, ask how the monthly package splits into basic pay and allowances, since end-of-service gratuity is based on basic pay.
    places: {"": "Dubai, Abu Dhabi, Sharjah"}
  Nigeria:
    codes: NG
    currency: NGN
    pay_source: the National Bureau of Statistics
    pay_url: https://www.nigerianstat.gov.ng
    negotiation: In Nigeria, ask whether a figure is gross or net, how it splits into basic pay and allowances, and how often it is reviewed.
    places: {"": "Lagos, Abuja, Port Harcourt, Ibadan, Kano"}
  Kenya:
    codes: KE
    currency: KES
    pay_source: the Kenya National Bureau of Statistics
    pay_url: https://www.knbs.or.ke
    crisis: Call the Kenya Red Cross emergency line free on 1199.
    negotiation: In Kenya, pay is discussed as gross per month. Ask whether it includes house allowance, and about medical coverage.
    places: {"": "Nairobi, Mombasa, Kisumu"}
  South Africa:
    codes: ZA
    currency: ZAR
    pay_source: Statistics South Africa
    pay_url: https://www.statssa.gov.za
    crisis: Call SADAG's suicide crisis line free on 0800 567 567.
    negotiation: In South Africa, offers are often cost to company, which includes medical aid and retirement contributions. Ask for a sample payslip.
    places: {Gauteng: "Johannesburg|Joburg, Pretoria", Western Cape: Cape Town, "": Durban}

# Every other country, by region: its currency, then its big cities. One with an entry above is named alone.
regions:
  European Union|EU:
    {Ireland: "", Germany: "", France: "", Netherlands: "", Spain: "", Italy: "", Portugal: "", Sweden: "", Poland: "",
     Austria: "EUR, Vienna", Belgium: "EUR, Brussels, Antwerp", Bulgaria: "EUR, Sofia", Croatia: "EUR, Zagreb", Cyprus: EUR,
     Czechia|Czech Republic: "CZK, Prague, Brno", Denmark: "DKK, Copenhagen", Estonia: "EUR, Tallinn", Finland: "EUR, Helsinki",
     Greece: "EUR, Athens", Hungary: "HUF, Budapest", Latvia: "EUR, Riga", Lithuania: "EUR, Vilnius", Luxembourg: EUR, Malta: EUR,
     Romania: "RON, Bucharest, Cluj", Slovakia: "EUR, Bratislava", Slovenia: "EUR, Ljubljana"}
  Europe:
    {United Kingdom: "", Switzerland: "", Norway: "NOK, Oslo", Iceland: "ISK, Reykjavik", Ukraine: "UAH, Kyiv|Kiev, Lviv",
     Russia: "RUB, Moscow, St. Petersburg", Serbia: "RSD, Belgrade", Turkey|Türkiye: "TRY, Istanbul, Ankara", Albania: ALL, Andorra: EUR,
     Belarus: "BYN, Minsk", Bosnia and Herzegovina|Bosnia: BAM, Kosovo: EUR, Liechtenstein: CHF, Moldova: MDL, Monaco: EUR,
     Montenegro: EUR, North Macedonia|Macedonia: MKD, San Marino: EUR, Vatican City: EUR, Georgia|Republic of Georgia: "GEL, Tbilisi"}
  Asia:
    {India: "", Singapore: "", Philippines: "", Japan: "", China: "CNY, Beijing, Shanghai, Shenzhen, Guangzhou", Hong Kong: HKD,
     Macau: MOP, Taiwan: "TWD, Taipei", South Korea|Korea: "KRW, Seoul, Busan", North Korea: KPW, Pakistan: "PKR, Karachi, Lahore, Islamabad",
     Bangladesh: "BDT, Dhaka", Sri Lanka: "LKR, Colombo", Nepal: "NPR, Kathmandu", Indonesia: "IDR, Jakarta, Bali",
     Malaysia: "MYR, Kuala Lumpur, Penang", Thailand: "THB, Bangkok", Vietnam: "VND, Hanoi, Ho Chi Minh City|Saigon", Cambodia: KHR,
     Laos: LAK, Myanmar|Burma: MMK, Brunei: BND, Timor-Leste|East Timor: USD, Mongolia: MNT, Bhutan: BTN, Maldives: MVR, Afghanistan: AFN,
     Kazakhstan: "KZT, Almaty", Uzbekistan: "UZS, Tashkent", Kyrgyzstan: KGS, Tajikistan: TJS, Turkmenistan: TMT,
     Armenia: "AMD, Yerevan", Azerbaijan: "AZN, Baku"}
  Middle East:
    {United Arab Emirates: "", Saudi Arabia|KSA: "SAR, Riyadh, Jeddah", Qatar: "QAR, Doha", Kuwait: KWD, Bahrain: BHD, Oman: "OMR, Muscat",
     Israel: "ILS, Tel Aviv, Jerusalem, Haifa", Palestine: ILS, Jordan: "JOD, Amman", Lebanon: "LBP, Beirut", Iran: "IRR, Tehran",
     Iraq: "IQD, Baghdad", Syria: SYP, Yemen: YER}
  Africa:
    {Nigeria: "", Kenya: "", South Africa: "", Egypt: "EGP, Cairo", Morocco: "MAD, Casablanca", Ghana: "GHS, Accra",
     Ethiopia: "ETB, Addis Ababa", Uganda: "UGX, Kampala", Tanzania: "TZS, Dar es Salaam", Rwanda: "RWF, Kigali", Algeria: DZD, Angola: AOA,
     Benin: XOF, Botswana: BWP, Burkina Faso: XOF, Burundi: BIF, Cameroon: XAF, Cape Verde|Cabo Verde: CVE, Central African Republic: XAF,
     Chad: XAF, Comoros: KMF, Democratic Republic of the Congo|DR Congo|DRC: "CDF, Kinshasa", Congo: XAF, Djibouti: DJF,
     Equatorial Guinea: XAF, Eritrea: ERN, Eswatini: SZL, Gabon: XAF, Gambia: GMD, Guinea: GNF, Guinea-Bissau: XOF,
     Ivory Coast|Côte d'Ivoire: "XOF, Abidjan", Lesotho: LSL, Liberia: LRD, Libya: LYD, Madagascar: MGA, Malawi: MWK, Mali: XOF,
     Mauritania: MRU, Mauritius: MUR, Mozambique: MZN, Namibia: NAD, Niger: XOF, São Tomé and Príncipe: STN, Senegal: "XOF, Dakar",
     Seychelles: SCR, Sierra Leone: SLE, Somalia: SOS, South Sudan: SSP, Sudan: SDG, Togo: XOF, Tunisia: "TND, Tunis",
     Zambia: "ZMW, Lusaka", Zimbabwe: "ZWG, Harare"}
  South America:
    {Brazil: "", Argentina: "ARS, Buenos Aires", Chile: "CLP, Santiago", Colombia: "COP, Bogotá, Medellín", Peru: "PEN, Lima",
     Uruguay: "UYU, Montevideo", Ecuador: "USD, Quito", Venezuela: "VES, Caracas", Bolivia: BOB, Paraguay: PYG, Guyana: GYD, Suriname: SRD}
  Central America:
    {Costa Rica: "CRC, San José", Panama: "PAB, Panama City", Guatemala: GTQ, Honduras: HNL, El Salvador: USD, Nicaragua: NIO, Belize: BZD}
  Latin America|LATAM: {Mexico: ""}
  Caribbean:
    {Jamaica: "JMD, Kingston", Cuba: "CUP, Havana", Dominican Republic: "DOP, Santo Domingo", Haiti: HTG, Trinidad and Tobago|Trinidad: TTD,
     Bahamas: BSD, Barbados: BBD, Antigua and Barbuda|Antigua: XCD, Dominica: XCD, Grenada: XCD, St. Kitts and Nevis: XCD, St. Lucia: XCD,
     St. Vincent and the Grenadines: XCD, Cayman Islands: KYD, British Virgin Islands: USD}
  Oceania:
    {Australia: "", New Zealand: "", Fiji: FJD, Papua New Guinea: PGK, Samoa: WST, Tonga: TOP, Vanuatu: VUV, Solomon Islands: SBD,
     Kiribati: AUD, Nauru: AUD, Tuvalu: AUD, Palau: USD, Micronesia: USD, Marshall Islands: USD}
  North America: {United States: "", Canada: "", Mexico: "", Bermuda: BMD, Greenland: DKK}

# Regions that hold other regions or countries.
wider:
  Europe: European Union
  Latin America: South America, Central America
  EMEA: Europe, Middle East, Africa
  Asia-Pacific|APAC: Asia, Oceania
  Scandinavia|Nordics: Sweden, Norway, Denmark, Finland, Iceland
  Southeast Asia: Singapore, Philippines, Indonesia, Malaysia, Thailand, Vietnam, Cambodia, Laos, Myanmar, Brunei
