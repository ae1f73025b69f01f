# The places that keep one time, a few border towns apart, where core's names for zones do not say so. Whatever lies in
# one has its zone. Anywhere else, the person is asked.
America/New_York: CT, DC, DE, GA, MA, MD, ME, NC, NH, NJ, NY, OH, PA, RI, SC, VA, VT, WV
America/Chicago: AL, AR, IA, IL, LA, MN, MO, MS, OK, WI
America/Denver: CO, MT, NM, UT, WY
America/Phoenix: AZ
America/Los_Angeles: CA, NV, WA
America/Anchorage: AK
America/Puerto_Rico: PR, VI
Pacific/Honolulu: HI
Pacific/Guam: GU
America/Toronto: Ontario, Quebec
America/Vancouver: British Columbia
America/Edmonton: Alberta
America/Winnipeg: Manitoba
America/Regina: Saskatchewan
America/Halifax: Nova Scotia, Prince Edward Island
America/Moncton: New Brunswick
America/St_Johns: Newfoundland
America/Whitehorse: Yukon
America/Mexico_City: Jalisco, Guadalajara, CDMX, Puebla, Queretaro
America/Sao_Paulo: Brasilia, Belo Horizonte, Curitiba, Porto Alegre
America/Argentina/Buenos_Aires: Argentina
America/Santiago: Chile
America/Guayaquil: Ecuador
Europe/Kyiv: Ukraine
Asia/Nicosia: Cyprus
Asia/Kuala_Lumpur: Malaysia
Asia/Tashkent: Uzbekistan
Asia/Almaty: Kazakhstan
Australia/Sydney: New South Wales, Canberra
Australia/Melbourne: Victoria
Australia/Brisbane: Queensland
Australia/Perth: Western Australia
Australia/Adelaide: South Australia
Australia/Hobart: Tasmania
