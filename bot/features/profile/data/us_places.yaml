# What people call the areas in areas.csv. Lists are split at commas, and "|" joins spellings of one name.
# The cities in a metro area's own name need no entry, unless they lie outside its first state.

# Postal code: FIPS code, then names.
states:
  AL: 01|Alabama
  AK: 02|Alaska
  AZ: 04|Arizona
  AR: 05|Arkansas
  CA: 06|California|Calif|Cali
  CO: 08|Colorado
  CT: 09|Connecticut
  DE: 10|Delaware
  DC: 11|District of Columbia
  FL: 12|Florida
  GA: 13|Georgia
  HI: 15|Hawaii
  ID: 16|Idaho
  IL: 17|Illinois
  IN: 18|Indiana
  IA: 19|Iowa
  KS: 20|Kansas
  KY: 21|Kentucky
  LA: 22|Louisiana
  ME: 23|Maine
  MD: 24|Maryland
  MA: 25|Massachusetts|Mass
  MI: 26|Michigan
  MN: 27|Minnesota
  MS: 28|Mississippi
  MO: 29|Missouri
  MT: 30|Montana
  NE: 31|Nebraska
  NV: 32|Nevada
  NH: 33|New Hampshire
  NJ: 34|New Jersey|Jersey
  NM: 35|New Mexico
  NY: 36|New York|Upstate New York|Upstate NY
  NC: 37|North Carolina
  ND: 38|North Dakota
  OH: 39|Ohio
  OK: 40|Oklahoma
  OR: 41|Oregon
  PA: 42|Pennsylvania
  RI: 44|Rhode Island
  SC: 45|South Carolina
  SD: 46|South Dakota
  TN: 47|Tennessee
  TX: 48|Texas
  UT: 49|Utah
  VT: 50|Vermont
  VA: 51|Virginia
  WA: 53|Washington
  WV: 54|West Virginia
  WI: 55|Wisconsin
  WY: 56|Wyoming
  GU: 66|Guam
  PR: 72|Puerto Rico
  VI: 78|Virgin Islands|US Virgin Islands|USVI

# A metro area, by its first city and state: other names for all of it, then the towns in it by state.
metros:
  Albany, NY: {NY: "Saratoga Springs"}
  Albuquerque, NM: {names: ABQ, NM: Rio Rancho}
  Allentown, PA: {names: Lehigh Valley}
  Amherst Town, MA: {names: Amherst}
  Ann Arbor, MI: {MI: Ypsilanti}
  Atlanta, GA: {names: ATL, GA: "Alpharetta, Marietta, Decatur, Smyrna, Dunwoody, Buckhead, Kennesaw, Duluth, Johns Creek, Norcross, Lawrenceville"}
  Austin, TX: {names: ATX, TX: "Cedar Park, Pflugerville, Georgetown, Leander"}
  Baltimore, MD: {names: Bmore, MD: "Annapolis, Ellicott City, Fort Meade, Glen Burnie"}
  Barnstable Town, MA: {names: Cape Cod|Barnstable, MA: Hyannis}
  Birmingham, AL: {AL: Hoover}
  Boise City, ID: {names: Boise|Treasure Valley, ID: "Meridian, Nampa"}
  Boston, MA: {MA: "Somerville, Waltham, Quincy, Brookline, Burlington, Lowell, Framingham, Lexington, Woburn, Salem, Medford, Watertown, Brockton, Andover, Needham", NH: Portsmouth}
  Boulder, CO: {CO: Longmont}
  Bridgeport, CT: {names: Fairfield County, CT: "Greenwich, Norwalk"}
  Buffalo, NY: {NY: Niagara Falls}
  Charlotte, NC: {names: CLT, NC: "Huntersville, Mooresville", SC: "Rock Hill, Fort Mill"}
  Chicago, IL: {names: Chicagoland|Chi-town, IL: "Evanston, Schaumburg, Aurora, Joliet, Oak Park, Oak Brook, Skokie, Deerfield, Arlington Heights, Waukegan", IN: "Gary, Hammond"}
  Cincinnati, OH: {names: Cincy, OH: Mason, KY: "Covington, Florence"}
  Cleveland, OH: {OH: "Parma, Lakewood, Elyria"}
  Columbus, OH: {OH: "Dublin, Westerville, New Albany"}
  Dallas, TX: {names: DFW|Metroplex, TX: "Plano, Irving, Frisco, Richardson, McKinney, Denton, Garland, Grand Prairie, Carrollton, Addison, Grapevine, Lewisville, Mesquite"}
  Davenport, IA: {names: Quad Cities, IA: Bettendorf, IL: "Moline, Rock Island"}
  Denver, CO: {CO: "Lakewood, Littleton, Englewood, Broomfield, Arvada, Thornton, Westminster, Golden, Highlands Ranch"}
  Detroit, MI: {MI: "Troy, Southfield, Livonia, Novi, Auburn Hills, Sterling Heights, Royal Oak, Pontiac"}
  Durham, NC: {NC: "Research Triangle Park|RTP"}
  Fayetteville, AR: {names: Northwest Arkansas|NWA, AR: Bentonville}
  Hagerstown, MD: {WV: Martinsburg}
  Harrisburg, PA: {PA: Hershey}
  Hilton Head Island, SC: {names: Hilton Head}
  Houston, TX: {names: HTX, TX: "Sugar Land, Katy, Pearland, Galveston, Conroe, Baytown, League City"}
  Huntington, WV: {KY: Ashland}
  Indianapolis, IN: {names: Indy, IN: "Fishers, Noblesville"}
  Jacksonville, FL: {names: Jax, FL: St. Augustine}
  Kahului, HI: {names: Maui}
  Kansas City, MO: {names: KC|KCMO, MO: "Lee's Summit, Independence", KS: "Kansas City, Overland Park, Olathe, Lenexa"}
  Kennewick, WA: {WA: Pasco}
  Kingsport, TN: {TN: Bristol, VA: Bristol}
  Las Vegas, NV: {names: Vegas, NV: Summerlin}
  Los Angeles, CA: {names: LA|Los Angeles County, CA: "Santa Monica, Pasadena, Burbank, Glendale, Hollywood, Culver City, El Segundo, Torrance, Beverly Hills, Inglewood, Santa Clarita, Pomona, Lancaster, Palmdale, San Fernando Valley, Orange County|OC, Irvine, Santa Ana, Costa Mesa, Newport Beach, Huntington Beach, Fullerton"}
  Manchester, NH: {NH: Merrimack}
  McAllen, TX: {names: Rio Grande Valley|RGV}
  Memphis, TN: {TN: Germantown, MS: Southaven}
  Miami, FL: {names: South Florida|Miami-Dade, FL: "Boca Raton, Hialeah, Hollywood, Coral Gables, Miami Beach, Doral, Pompano Beach, Pembroke Pines, Palm Beach, Broward"}
  Milwaukee, WI: {WI: "Wauwatosa, Brookfield"}
  Minneapolis, MN: {names: Twin Cities|Mpls, MN: "Eden Prairie, Edina, Minnetonka, Eagan, Plymouth"}
  Nashville, TN: {TN: "Brentwood, Hendersonville"}
  New Orleans, LA: {names: NOLA}
  New York, NY: {names: NYC|New York City|Big Apple, NY: "Manhattan, Brooklyn, Queens, Bronx, Staten Island, Harlem, Long Island, Long Island City, Yonkers, White Plains, Westchester, New Rochelle", NJ: "Newark, Jersey City, Hoboken, Edison, Paterson, New Brunswick, Parsippany, Morristown, Hackensack, North Jersey"}
  Oklahoma City, OK: {names: OKC, OK: "Norman, Edmond"}
  Omaha, NE: {NE: Bellevue, IA: Council Bluffs}
  Orlando, FL: {FL: "Winter Park, Lake Mary"}
  Oxnard, CA: {CA: Simi Valley}
  Palm Bay, FL: {names: Space Coast, FL: Cape Canaveral}
  Philadelphia, PA: {names: Philly, PA: "King of Prussia, Conshohocken, Malvern, West Chester", NJ: "Camden, Cherry Hill", DE: "Wilmington, Newark"}
  Phoenix, AZ: {names: PHX, AZ: "Scottsdale, Tempe, Gilbert, Glendale, Peoria"}
  Portland, OR: {names: PDX, OR: "Beaverton, Gresham, Tigard, Lake Oswego", WA: Vancouver}
  Providence, RI: {RI: "Pawtucket, Cranston", MA: "New Bedford, Fall River"}
  Raleigh, NC: {NC: "Morrisville, Wake Forest"}
  Reno, NV: {NV: Sparks}
  Richmond, VA: {names: RVA, VA: "Henrico, Glen Allen"}
  Riverside, CA: {names: Inland Empire, CA: "Palm Springs, Temecula, Fontana, Rancho Cucamonga, Moreno Valley, Corona"}
  Sacramento, CA: {CA: "Davis, Elk Grove, Rancho Cordova"}
  Salinas, CA: {CA: Monterey}
  Salt Lake City, UT: {names: SLC|Salt Lake, UT: "Draper, Sandy, South Jordan, West Jordan, West Valley City"}
  San Diego, CA: {CA: "La Jolla, Oceanside, Escondido, San Marcos"}
  San Francisco, CA: {names: SF|San Fran|SFO, CA: "Berkeley, East Bay, Emeryville, Menlo Park, Redwood City, San Mateo, Foster City, South San Francisco, Daly City, Walnut Creek, Pleasanton, San Ramon, Livermore, Hayward, Alameda, Marin, San Rafael, Concord, Richmond, Dublin"}
  San Jose, CA: {names: Silicon Valley, CA: "Palo Alto, Mountain View, Cupertino, Milpitas, Los Gatos, Los Altos"}
  Santa Rosa, CA: {names: Sonoma}
  Seattle, WA: {names: Puget Sound|King County, WA: "Redmond, Kirkland, Everett, Renton, Bothell, Kent, Issaquah, Federal Way, Lynnwood, Auburn, Puyallup, Sammamish"}
  St. Louis, MO: {names: STL, MO: "St. Charles, Chesterfield"}
  Tampa, FL: {names: Tampa Bay, FL: "St. Pete, Brandon"}
  Texarkana, TX: {AR: Texarkana}
  Tulsa, OK: {OK: Broken Arrow}
  Urban Honolulu, HI: {names: Honolulu|Oahu}
  Vallejo, CA: {CA: "Fairfield, Vacaville"}
  Virginia Beach, VA: {names: Hampton Roads, VA: "Newport News, Hampton, Portsmouth, Williamsburg"}
  Washington, DC: {names: DC|Washington DC, VA: "Arlington, Alexandria, Northern Virginia|NoVA, Reston, Herndon, McLean, Tysons, Fairfax, Ashburn, Chantilly, Falls Church, Vienna, Springfield", MD: "Bethesda, Rockville, Silver Spring, Gaithersburg, College Park, Frederick"}
  Weirton, WV: {OH: Steubenville}

# Groups of metro areas and states, split at semicolons. Under `wide_regions` no one part speaks for the whole.
regions:
  Bay Area|SF Bay Area|San Francisco Bay Area|SF Bay: San Francisco, CA; San Jose, CA; Vallejo, CA; Napa, CA; Santa Rosa, CA
  Research Triangle|Raleigh-Durham|RDU|Triangle: Raleigh, NC; Durham, NC
wide_regions:
  Southern California|SoCal: Los Angeles, CA; San Diego, CA; Riverside, CA; Oxnard, CA; Santa Maria, CA; El Centro, CA
  Northern California|NorCal: San Francisco, CA; San Jose, CA; Sacramento, CA; Santa Rosa, CA; Vallejo, CA; Napa, CA; Stockton, CA; Santa Cruz, CA; Chico, CA; Redding, CA
  Pacific Northwest|PNW: WA; OR; ID
  West Coast: CA; WA; OR
  East Coast: NY; MA; FL; VA; PA; NJ; NC; GA; MD; DC; CT; RI; NH; ME; DE; SC
  New England: MA; CT; NH; ME; RI; VT
  Midwest: IL; OH; MI; MN; IN; WI; MO; IA; KS; NE; ND; SD
  Carolinas: NC; SC

# What a shared name means when nothing follows it. Any other shared name gets a question.
usual: >-
  New York, NY; Manhattan, NY; Newark, NJ; Cleveland, OH; Jacksonville, FL; Richmond, VA; Bellevue, WA; Hollywood, CA;
  Lexington, KY; Duluth, MN; Peoria, IL; Kansas City, MO; Texarkana, TX; Georgia, US; Wyoming, US; St. Petersburg, FL;
  San Jose, CA; London, UK; Manchester, UK; Bristol, UK; Dublin, Ireland; Vancouver, Canada; Ontario, Canada;
  Melbourne, Australia; Rome, Italy; Vienna, Austria; Lima, Peru; Lebanon, Middle East; Panama City, FL;
  New Brunswick, NJ; Perth, Australia; York, UK

# Place names that are also ordinary words or initials. In a message they need "in" and a capital, or their state.
words: >-
  mobile, reading, bend, nice, mission, temple, college, golden, independence, sandy, sparks, mass, corona, centennial,
  meridian, triangle, nova, portage, turkey, bath, cork, jersey, brent, world, global, queens, ms, pr, ar, ct, pa, md,
  ma, or, in, me, hi, ok, oh, id, al, de, co, mi, mo, ne, vi, on, us, no, it, is, at, be, my
# Words that pad a name, and those that name a part of it.
padding: >-
  the, greater, metro, metropolitan, area, region, downtown, suburb, suburbs, suburban, rural, near, around, outside, of,
  based, only, anywhere, fully, remote, remotely, hybrid, onsite
compass: >-
  north, south, east, west, northern, southern, eastern, western, northeast, northwest, southeast, southwest,
  northeastern, northwestern, southeastern, southwestern, central, upstate
# Names that are also people's, companies' or things'. They need a word such as "in", as do all suburbs.
names: >-
  austin, charlotte, madison, dallas, houston, orlando, phoenix, savannah, eugene, tyler, victoria, lincoln, jackson,
  washington, georgia, virginia, montana, florence, alexandria, helena, augusta, lawrence, logan, monroe, montgomery,
  salem, casper, cheyenne, dalton, sherman, hammond, niles, ames, enid, elmira, odessa, kingston, dayton, decatur,
  columbus, columbia, lafayette, lancaster, york, auburn, boulder, buffalo, flint, hickory, providence, sebastian,
  billings, chico, pueblo, canton, ponce, lima, la, america, jordan, chad, india, israel, kenya, paris, sydney, adelaide,
  regina, hamilton, sofia, santiago, darwin, alberta, asia, china, holland, mali, guinea, cali, indy, jax, kc, nola,
  amherst, ogden, sonoma, nationwide, nationally, wellington, valencia, lyon, milan, geneva, oxford, cambridge, salvador,
  derby, bradford, crawley, oldham, cairns, telford
