# Model-labelled. Each change is written [op ]field=value, then any of |detail= |company= |role= |when=.
saves:
  "Applied to Fenwick for Engineer, Payments": ["application=applied|company=Fenwick|role=Engineer, Payments"]
  "Applied to Fenwick for Head of Sales and Marketing": ["application=applied|company=Fenwick|role=Head of Sales and Marketing"]
  "applied to Norvale for Health and Safety Manager yesterday": ["application=applied|company=Norvale|role=Health and Safety Manager|when=yesterday"]
  "applied for Product Manager - Growth at Norvale": ["application=applied|company=Norvale|role=Product Manager - Growth"]
  "applied to Norvale for Engineer, fingers crossed": ["application=applied|company=Norvale|role=Engineer"]
  "applied to Norvale for Analyst and Marrow": ["application=applied|company=Norvale|role=Analyst"]
  "applied to Norvale for Analyst, Remote": ["application=applied|company=Norvale|role=Analyst"]
  "applied to Norvale for Analyst, London": ["application=applied|company=Norvale|role=Analyst"]
  "applied to Norvale for Analyst, Quillon said no": ["application=applied|company=Norvale|role=Analyst", "application=rejected|company=Quillon"]
  "applied to Norvale, Brindle, Data Analyst": ["application=applied|company=Norvale|role=Data Analyst", "application=applied|company=Brindle|role=Data Analyst"]
  "I'm a nurse. I'm looking for backend engineer roles in Austin.": ["current_role=nurse", "target_role=backend engineer", "target_place=Austin"]
  "applied to Quillon through Reed": ["application=applied|company=Quillon", "agency=Reed|company=Quillon"]
  "applied to Quillon on Reed": ["application=applied|company=Quillon", "source=Reed|company=Quillon"]
  "Pell got back to me, they said they will decide by Jan 20": ["their_promise=decide|company=Pell|when=Jan 20"]
  "move the Norvale interview to friday": ["interview=|company=Norvale|when=friday"]
  "move my interview to friday at 2pm": ["interview=|when=friday at 2pm"]
  "Norvale interview is now at 11": ["interview=|company=Norvale|when=at 11"]
  "reschedule Brindle to jan 11 at 10am": ["interview=|company=Brindle|when=jan 11 at 10am"]
  "Brindle interview moved to 4pm": ["interview=|company=Brindle|when=4pm"]
  "Norvale cancelled": ["retract interview=|company=Norvale"]
  "Brindle postponed the interview, no new date yet": ["interview=|company=Brindle"]
  "I have an interview tomorrow at 3": ["interview=|when=tomorrow at 3"]
  "interviews with Quillon tomorrow at 10 and Norvale on friday at 3": ["interview=|company=Quillon|when=tomorrow at 10", "interview=|company=Norvale|when=friday at 3"]
  "heard back from Ostrel, phone screen tomorrow at 10": ["interview=phone screen|company=Ostrel|when=tomorrow at 10"]
  "Ostrel changed their mind, interview on Jan 15 at 2pm": ["interview=|company=Ostrel|when=Jan 15 at 2pm"]
  "Fenwick extended the deadline to Jan 15": ["offer_deadline=|company=Fenwick|when=Jan 15"]
  "the Corvid deadline is now Jan 15": ["offer_deadline=|company=Corvid|when=Jan 15"]
  "Corvid gave me until Jan 18": ["offer_deadline=|company=Corvid|when=Jan 18"]
  "Corvid raised the offer to 110k": ["offer_base=110k|company=Corvid"]
  "Corvid rescinded the offer": ["application=rejected|company=Corvid"]
  "applied to Pell for Analyst in London": ["application=applied|company=Pell|role=Analyst"]
  "reapplied to Norvale for Senior Analyst": ["application=applied|company=Norvale|role=Senior Analyst"]
  "save the Data Engineer job at Pell for later": ["application=saved|company=Pell|role=Data Engineer"]
  "note on Pell: hiring manager is Sue": ["job_note=hiring manager is Sue|company=Pell"]
  "applied to:\n- Marrow (PM)\n- Tessaly (Designer)": ["application=applied|company=Marrow|role=PM", "application=applied|company=Tessaly|role=Designer"]
  "applied to Ostrel last Friday and got rejected today": ["application=applied|company=Ostrel|when=last Friday", "application=rejected|company=Ostrel|when=today"]
  "actually Brindle is fine now": ["retract exclude_employer=Brindle"]
  "I no longer rule out Brindle": ["retract exclude_employer=Brindle"]
  "I don't know Tableau actually": ["retract stack=Tableau"]
  "I moved to Denver": ["location=Denver"]
  "I would never work for a startup": ["other_rule=I would never work for a startup"]
  "I'd never work for Brindle, my ex boss is there": ["exclude_employer=Brindle|detail=my ex boss is there"]
  "I'd never work for Brindle, my floor is 90k": ["exclude_employer=Brindle", "pay_floor=90k"]
  "snooze the portfolio for 2 days": ["todo_moved=the portfolio|when=2 days"]
  "move it to 4pm": ["todo_moved=it|when=4pm"]
  "actually make it 3pm": ["todo_moved=it|when=3pm"]
  "change it to 3pm": ["todo_moved=it|when=3pm"]
  "sorry I meant wednesday": ["todo_moved=I|when=wednesday"]
  "cancel the linkedin one": ["retract promise=linkedin"]
  "im a nurse, 6 yrs": [current_role=nurse, experience=6 yrs]
  "I’m a senior data analyst at Norvale": [current_role=senior data analyst, current_employer=Norvale]
  "hi! my name is Ana and i live in leeds": [name=Ana, location=leeds]
  "ICU nurse with 12 years experience": [current_role=ICU nurse, experience=12 years]
  "ive been an electrician for about ten years": [current_role=electrician, experience=ten years]
  "teacher here, 3 years in": [current_role=teacher, experience=3 years]
  "i work at norvale as a product manager": [current_employer=norvale, current_role=product manager]
  "I work for Brindle Health": [current_employer=Brindle Health]
  "5 yoe": [experience=5 yoe]
  "I have 7+ years of experience": [experience=7+ years]
  "actually it's 5 years": [experience=5 years]
  "I'm based in Portland, Maine": ["location=Portland, Maine"]
  "im in canada btw": [location=canada]
  "im a welder i live in houston": [current_role=welder, location=houston]
  "I used to be a teacher but now I'm a data analyst": [current_role=data analyst]
  "my wife is a nurse and I'm an accountant": [current_role=accountant]
  "I'm not a nurse anymore": [retract current_role=nurse]
  "I no longer work at Quillon": [retract current_employer=Quillon]
  "my stack is python, go and postgres": [stack=python, stack=go, stack=postgres]
  "I also know Kubernetes": [add stack=Kubernetes]
  "I know Python and want to learn Rust": [stack=Python, learning_goal=Rust]
  "i suck at behavioral questions": [weak_topic=behavioral questions]
  "system design is my weak spot": [weak_topic=system design]
  "I no longer struggle with system design": [retract weak_topic=system design]
  "I'm leaving because of Quillon.": [leaving_reason=because of Quillon]
  "Backend roles only.": [target_role=Backend]
  "I want management now, not backend.": [target_role=management, retract target_role=backend]
  "looking for senior frontend roles in Berlin or Amsterdam": [target_role=senior frontend, target_place=Berlin, target_place=Amsterdam]
  "i want to be a product manager": [target_role=product manager]
  "trying to break into data science": [target_role=data science]
  "I'm open to devops roles too": [add target_role=devops]
  "I want to work in healthcare": [target_industry=healthcare]
  "not interested in fintech anymore": [retract target_industry=fintech]
  "only on-site in Austin": [work_mode=on-site, target_place=Austin]
  "open to hybrid now": [work_mode=hybrid]
  "I prefer working from home": [work_mode=remote]
  "I want to move to Austin, TX": ["target_place=Austin, TX"]
  "I really like Stripe and Norvale": [liked_company=Stripe, liked_company=Norvale]
  "I'd love to work at Quillon": [liked_company=Quillon]
  "I turned down Brindle because the commute was awful": [declined_offer=Brindle|detail=the commute was awful]
  "declined a sales manager role at Quillon, too much travel": [declined_offer=Quillon|detail=too much travel|role=sales manager]
  "never Brindle": [exclude_employer=Brindle]
  "never brindle": [exclude_employer=brindle]
  "I'd never work for Brindle, they laid off my team": [exclude_employer=Brindle|detail=they laid off my team]
  "I'd never work for Brindle. They laid off my team.": [exclude_employer=Brindle|detail=They laid off my team]
  "i wont work for meta, amazon or Quillon": [exclude_employer=meta, exclude_employer=amazon, exclude_employer=Quillon]
  "I would never work for Brindle, Inc.": ["exclude_employer=Brindle, Inc"]
  "I'd consider Brindle now": [retract exclude_employer=Brindle]
  "id consider Brindle after all": [retract exclude_employer=Brindle]
  "no sales roles": [exclude_role=sales]
  "won't move to California": [exclude_place=California]
  "remote only pls": [remote_only=remote]
  "I only want remote jobs": [remote_only=remote]
  "I'm not remote only anymore": [retract remote_only=remote]
  "min 150k base": [pay_floor=150k|detail=base]
  "Pay floor 150k base.": [pay_floor=150k|detail=base]
  "won't go below $45/hr": [pay_floor=$45/hr]
  "need at least £60k": [pay_floor=£60k]
  "nothing under 200,000 total comp": ["pay_floor=200,000|detail=total"]
  "no nights, no on-call": [other_rule=no nights, other_rule=no on-call]
  "I can't work weekends": [other_rule=I can't work weekends]
  "my rules:\n- remote only\n- never Brindle\n- min 150k base": [remote_only=remote, exclude_employer=Brindle, pay_floor=150k|detail=base]
  "applied to Norvale for Payments Engineer yesterday": [application=applied|company=Norvale|role=Payments Engineer|when=yesterday]
  "Applied to Norvale for Payouts Engineer.": [application=applied|company=Norvale|role=Payouts Engineer]
  "just applied to norvale and quillon": [application=applied|company=norvale, application=applied|company=quillon]
  "Yesterday I applied for a data analyst job at Brindle": [application=applied|company=Brindle|role=data analyst|when=Yesterday]
  "Norvale said no": [application=rejected|company=Norvale]
  "ugh what a day, Norvale rejected me": [application=rejected|company=Norvale]
  "didnt get the Quillon job :(": [application=rejected|company=Quillon]
  "withdrew from Brindle": [application=withdrawn|company=Brindle]
  "accepted the Norvale offer!! 🎉": [application=accepted|company=Norvale]
  "got an offer from Norvale!": [application=offer|company=Norvale]
  "I have an Amazon interview next week, can we practice?": [interview=|company=Amazon|when=next week]
  "i have an amazon interview next week can we practice": [interview=|company=amazon|when=next week]
  "can we practice? interview with Norvale Tuesday at 2pm": [interview=|company=Norvale|when=Tuesday at 2pm]
  "got a phone screen tomorrow with Quillon for data analyst": [interview=phone screen|company=Quillon|role=data analyst|when=tomorrow]
  "my Norvale interview got moved to Jan 5": [interview=|company=Norvale|when=Jan 5]
  "The offer is 170 OTE, 120 base.": [offer_total=170, offer_base=120]
  "Norvale offered me 140k + 10% bonus, 20k sign on, 200k RSUs over 4 years, need to answer by Friday":
    - offer_base=140k|company=Norvale
    - offer_bonus=10%|company=Norvale
    - offer_sign_on=20k|company=Norvale
    - offer_equity=200k|company=Norvale
    - offer_vesting=4 years|company=Norvale
    - offer_deadline=|company=Norvale|when=Friday
  "Got an offer from Quillon. base $150,000 guaranteed bonus 15k, 50k/yr in stock, hybrid in Austin":
    - offer_base=$150,000|company=Quillon
    - offer_bonus=15k|detail=guaranteed|company=Quillon
    - offer_equity=50k|detail=per year|company=Quillon
    - offer_place=hybrid in Austin|company=Quillon
  "Brindle offer: 130k base 100k equity vesting 5/15/40/40": [offer_base=130k|company=Brindle, offer_equity=100k|company=Brindle, offer_vesting=5/15/40/40|company=Brindle]
  "they offered $38/hr, is that good?": [offer_base=$38/hr]
  "Norvale offered 140k but I want 160k base": [offer_base=140k|company=Norvale]
  "Norvale offered 140k, Brindle offered 150k": [offer_base=140k|company=Norvale, offer_base=150k|company=Brindle]
  "Told Dana at Norvale 165k base.": [told_figure=165k|detail=Dana|company=Norvale]
  "i told Quillon 210k total": [told_figure=210k|company=Quillon|role=total]
  "remember that Dana prefers mornings": [note=Dana prefers mornings]
  "remember that I'm a nurse": [current_role=nurse]
  "note: ask about parking, and the rota": ["note=ask about parking, and the rota"]
  "hey im a line cook in chicago, been doing it 8 years": [current_role=line cook, location=chicago, experience=8 years]
  "Software engineer, 3 yoe, mostly Java": [current_role=Software engineer, experience=3 yoe, stack=Java]
  "i'm currently a project manager at Fenwright": [current_role=project manager, current_employer=Fenwright]
  "I've got 15 years in accounting": [experience=15 years]
  "I’m a pharmacist and I live in Toronto. what should I be making?": [current_role=pharmacist, location=Toronto]
  "just moved to denver": [location=denver]
  "im a truck driver looking for warehouse jobs": [current_role=truck driver, target_role=warehouse]
  "I mostly write TypeScript and React": [stack=TypeScript, stack=React]
  "targeting staff engineer roles at climate startups": [target_role=staff engineer, target_industry=climate]
  "I'd like to get into UX design": [target_role=UX design]
  "hybrid is fine too": [add work_mode=hybrid]
  "looking for something remote": [work_mode=remote]
  "I'm no longer interested in management": [retract target_role=management]
  "i need to get better at SQL": [learning_goal=SQL]
  "I always bomb coding interviews": [weak_topic=coding interviews]
  "really want to work at Figma": [liked_company=Figma]
  "I said no to Halvex because the pay was too low": [declined_offer=Halvex|detail=the pay was too low]
  "I want to leave because my manager micromanages everything": [leaving_reason=because my manager micromanages everything]
  "please never suggest Oracle": [exclude_employer=Oracle]
  "not working for halvex again, toxic place": [exclude_employer=halvex|detail=toxic place]
  "I don't want any management roles": [exclude_role=management]
  "not moving to texas or florida": [exclude_place=texas, exclude_place=florida]
  "fully remote only, min $130k": [remote_only=remote, pay_floor=$130k]
  "my minimum is 85k": [pay_floor=85k]
  "I can't take less than €70,000 a year": ["pay_floor=€70,000 a year"]
  "no weekends or night shifts please": [other_rule=no weekends or night shifts]
  "applied at Fenwright today": [application=applied|company=Fenwright|when=today]
  "sent my application to Halvex for the QA engineer role": [application=applied|company=Halvex|role=QA engineer]
  "got rejected by google :/": [application=rejected|company=google]
  "heard back from Fenwright, they said no": [application=rejected|company=Fenwright]
  "I pulled out of the Halvex process": [application=withdrawn|company=Halvex]
  "signed with Fenwright!!": [application=accepted|company=Fenwright]
  "final round with Halvex on thursday, any tips": [interview=final round|company=Halvex|when=thursday]
  "I've got an interview at Mercy Hospital on Monday at 10am": [interview=|company=Mercy Hospital|when=Monday at 10am]
  "Fenwright made me an offer": [application=offer|company=Fenwright]
  "got an offer from Halvex for 95k plus 5k signing bonus, should I negotiate?": [offer_base=95k|company=Halvex, offer_sign_on=5k|company=Halvex]
  "Fenwright offer is £72,000 with a 12% bonus, fully remote": ["offer_base=£72,000|company=Fenwright", offer_bonus=12%|company=Fenwright, offer_place=remote|company=Fenwright]
  "they're offering 180k TC": [offer_total=180k]
  "I told the Halvex recruiter 140k": [told_figure=140k|company=Halvex]
  "remember that I can only do calls after 5": [note=I can only do calls after 5]
  "accepted Norvale's offer": [application=accepted|company=Norvale]
  "lowest I'd go is 110k": [pay_floor=110k]
  "I live in Leeds, 6 months": [location=Leeds]
  "I'll send the portfolio by Friday": [promise=send the portfolio|when=Friday]
  "I need to finish the Norvale take-home by monday 5pm": [promise=finish the Norvale take-home|company=Norvale|when=monday 5pm]
  "promised Dana I'd send references": [promise=send references|detail=Dana]
  "told Norvale I'd send my availability tomorrow": [promise=send my availability|company=Norvale|when=tomorrow]
  "I'll email Quillon on Monday": [promise=email Quillon|company=Quillon|when=Monday]
  "I'll let Norvale know by Friday": [promise=let Norvale know|company=Norvale|when=Friday]
  "Norvale said they'd get back to me by Tuesday": [their_promise=get back to me|company=Norvale|when=Tuesday]
  "they'll send the take-home tomorrow": [their_promise=send the take-home|when=tomorrow]
  "Dana said she'd call me Friday": [their_promise=call me|detail=Dana|when=Friday]
  "applied to Norvale, they said they'd reply next week": [application=applied|company=Norvale, their_promise=reply|company=Norvale|when=next week]
  "sent the portfolio": [todo_done=sent the portfolio]
  "I emailed Dana": [todo_done=emailed Dana]
  "finished the take-home": [todo_done=finished the take-home]
  "done with the references": [todo_done=done with the references]
  "move the portfolio to Monday": [todo_moved=the portfolio|when=Monday]
  "snooze the Dana email till friday": [todo_moved=the Dana email|when=friday]
  "push that to tomorrow": [todo_moved=that|when=tomorrow]
  "cancel the portfolio reminder": [retract promise=the portfolio]
  "I don't need to send the portfolio anymore": [retract promise=send the portfolio]
  "second round with Norvale Tuesday at 2pm": [interview=second round|company=Norvale|when=Tuesday at 2pm]
  "I have a final interview with Quillon on Jan 5": [interview=final|company=Quillon|when=Jan 5]
  "Norvale moved my interview to Thursday 2pm": [interview=|company=Norvale|when=Thursday 2pm]
  "interview got moved to Thursday": [interview=|when=Thursday]
  "my Norvale interview is Thursday now": [interview=|company=Norvale|when=Thursday]
  "Norvale phone screen is now friday 10am": [interview=phone screen|company=Norvale|when=friday 10am]
  "Norvale cancelled the interview": [retract interview=|company=Norvale]
  "my Quillon onsite got canceled": [retract interview=onsite|company=Quillon]
  "Tomas referred me to Norvale": [referrer=Tomas|company=Norvale]
  "Tomas referred me to Norvale for Payments Engineer": [referrer=Tomas|company=Norvale|role=Payments Engineer]
  "applied to Norvale through Hays": [application=applied|company=Norvale, agency=Hays|company=Norvale]
  "Hays submitted me to Norvale": [application=applied|company=Norvale, agency=Hays|company=Norvale]
  "applied to Norvale via LinkedIn": [application=applied|company=Norvale, source=LinkedIn|company=Norvale]
  "applied to Norvale for data analyst on their careers page": [application=applied|company=Norvale|role=data analyst, source=careers page|company=Norvale|role=data analyst]
  "my recruiter at Norvale is Dana": [contact=Dana|company=Norvale]
  "applied to Norvale https://norvale.example/jobs/12?src=a&b=2": [application=applied|company=Norvale, "link=https://norvale.example/jobs/12?src=a&b=2|company=Norvale"]
  "applied to Norvale for Payments Engineer. https://norvale.example/jobs/12/": [application=applied|company=Norvale|role=Payments Engineer, "link=https://norvale.example/jobs/12|company=Norvale|role=Payments Engineer"]
  "followed up with Norvale today": [followed_up=|company=Norvale|when=today]
  "applied to Norvale and Quillon yesterday, Brindle rejected me, phone screen with Vexley thu at 2": [application=applied|company=Norvale|when=yesterday, application=applied|company=Quillon|when=yesterday, application=rejected|company=Brindle, interview=phone screen|company=Vexley|when=thu at 2]
  "no from brindle": [application=rejected|company=brindle]
  "heard back from Quillon, they want a call": [application=screening|company=Quillon]
  "just applied @ norvale - payments eng": [application=applied|company=norvale|role=payments eng]
  "applied to vexley this morning": [application=applied|company=vexley|when=this morning]
  "put in an app at Quillon": [application=applied|company=Quillon]
  "sent my resume to Halvex": [todo_done=sent my resume to Halvex]
  "applied: Norvale, Quillon, Vexley": [application=applied|company=Norvale, application=applied|company=Quillon, application=applied|company=Vexley]
  "applied to 3 places today: Norvale, Quillon and Vexley": [application=applied|company=Norvale|when=today, application=applied|company=Quillon|when=today, application=applied|company=Vexley|when=today]
  "Applied to Norvale (senior data analyst) on linkedin": [application=applied|company=Norvale|role=senior data analyst, source=linkedin|company=Norvale|role=senior data analyst]
  "applied for the growth marketing manager role at Vexley via indeed": [application=applied|company=Vexley|role=growth marketing manager, source=indeed|company=Vexley|role=growth marketing manager]
  "applied to norvale thru robert half": [application=applied|company=norvale, agency=robert half|company=norvale]
  "applied to Quillon w/ a referral from Tomas": [application=applied|company=Quillon, referrer=Tomas|company=Quillon]
  "just hit submit on the Norvale application": [application=applied|company=Norvale]
  "norvale rejected me lol": [application=rejected|company=norvale]
  "rejected from quillon": [application=rejected|company=quillon]
  "Vexley: rejected": [application=rejected|company=Vexley]
  "got the rejection email from Halvex today": [application=rejected|company=Halvex|when=today]
  "Quillon isn't moving forward": [application=rejected|company=Quillon]
  "didn't get Norvale": [application=rejected|company=Norvale]
  "Norvale and Quillon both said no": [application=rejected|company=Norvale, application=rejected|company=Quillon]
  "Halvex filled the role": [application=rejected|company=Halvex]
  "Vexley went with an internal candidate": [application=rejected|company=Vexley]
  "recruiter call with Vexley monday 11am": [interview=recruiter call|company=Vexley|when=monday 11am]
  "Quillon interview tues 10:30": ["interview=|company=Quillon|when=tues 10:30"]
  "interview w norvale weds at 4pm": [interview=|company=norvale|when=weds at 4pm]
  "onsite at Halvex jan 12": [interview=onsite|company=Halvex|when=jan 12]
  "have a call with Norvale on friday": [interview=|company=Norvale|when=friday]
  "Norvale wants to do a second round next tuesday": [interview=second round|company=Norvale|when=next tuesday]
  "got an interview with Quillon!!": [interview=|company=Quillon]
  "made it to the final round at Vexley": [application=interviewing|company=Vexley]
  "had my Norvale interview today, they said they'd let me know by friday": [application=interviewing|company=Norvale|when=today, their_promise=let me know|company=Norvale|when=friday]
  "Norvale interview went well": [application=interviewing|company=Norvale]
  "2nd interview at Brindle is on the 14th": [interview=2nd|company=Brindle|when=the 14th]
  "Quillon pushed the onsite to next week": [interview=onsite|company=Quillon|when=next week]
  "norvale rescheduled to fri 3pm": [interview=|company=norvale|when=fri 3pm]
  "they moved it to thursday": [interview=|when=thursday]
  "Vexley interview cancelled": [retract interview=|company=Vexley]
  "had to cancel my Halvex interview": [retract interview=|company=Halvex]
  "withdrew my app from Vexley": [application=withdrawn|company=Vexley]
  "told Halvex I'm not interested": [application=withdrawn|company=Halvex]
  "dropped out of the Norvale process": [application=withdrawn|company=Norvale]
  "Quillon sent a take-home, due monday": [promise=take-home|company=Quillon|when=monday]
  "take home for Norvale due friday": [promise=take home for Norvale|company=Norvale|when=friday]
  "gotta send Dana my availability tonight": [promise=send Dana my availability|when=tonight]
  "need to email the Vexley recruiter tomorrow": [promise=email the Vexley recruiter|company=Vexley|when=tomorrow]
  "ill follow up with quillon next week": [promise=follow up with quillon|company=quillon|when=next week]
  "will send references by eod": [promise=send references|when=eod]
  "submitted the Norvale take home": [todo_done=submitted the Norvale take home]
  "thank you note sent": [todo_done=thank you note sent]
  "sent Dana the references": [todo_done=sent Dana the references]
  "just sent a follow up to Vexley": [followed_up=|company=Vexley]
  "emailed Quillon to follow up": [followed_up=|company=Quillon]
  "pinged the Norvale recruiter": [followed_up=|company=Norvale]
  "Priya from Vexley is the recruiter": [contact=Priya|company=Vexley]
  "my friend Sam referred me at Quillon for a data analyst role": [referrer=Sam|company=Quillon|role=data analyst]
  "should hear back from Norvale by wednesday": [their_promise=hear back|company=Norvale|when=wednesday]
  "offer from Vexley!!! 120k base": [offer_base=120k|company=Vexley]
  "accepted Quillon, withdrew from Norvale and Vexley": [application=accepted|company=Quillon, application=withdrawn|company=Norvale, application=withdrawn|company=Vexley]

nothing:
  - "I'm a recruiter at Zorp. I'm looking for backend engineers in Austin. Remote only."
  - "Flight cancelled"
  - "Dana gave me until Friday"
  - "I moved to Denver, then moved back"
  - "make it shorter"
  - I'm not a nurse
  - im no engineer
  - I don't live in Austin
  - I don't know Python
  - I never applied to Norvale
  - I haven't applied to Norvale yet
  - not remote only
  - I don't have 5 years of experience
  - Norvale hasn't said no
  - I didn't accept the Norvale offer
  - am I a senior engineer?
  - remote only?
  - I'm a nurse?
  - should I say I'm a nurse and I have 5 years of experience
  - do you remember that I'm a nurse
  - have I applied to Norvale
  - is 150k base good
  - What should I expect for a senior backend role in Seattle?
  - What do you know about me?
  - why would I never work for Brindle
  - if I were a nurse I'd earn more
  - if it goes badly, I want sales roles
  - maybe I'll move to Austin
  - thinking about management
  - I might apply to Norvale
  - I'll tell Norvale 150.
  - I'm going to apply to Norvale
  - Pretend you're the interviewer. I'm a pilot.
  - let's say Norvale offered me 200k
  - what if Norvale said no
  - I'd consider Brindle now, if they paid more
  - remote only, maybe
  - I'm a surgeon. just kidding
  - I wish I had an offer from Norvale
  - my wife is a nurse
  - my wife is a nurse, 6 yrs
  - My friend is job hunting. Remote only. 5 years of experience.
  - my brother lost his job and applied to Norvale
  - they want 8 years of Go
  - Norvale is hiring, remote only, min 150k base
  - "the ad says: 5 years of experience"
  - she said, I'm a nurse
  - he told me "look, I'm a manager, I live in Austin"
  - everyone thinks I'm a developer
  - Dana said no
  - mom said no
  - Dad said no
  - Norvale offered my friend 140k
  - I have an interview with HR tomorrow
  - I have an interview with Dana tomorrow
  - I used to be a teacher
  - I was a nurse for 6 years
  - I lived in Austin
  - I'm a former teacher
  - I'm an aspiring data scientist
  - In 2019, Norvale offered me 100k
  - I applied to Norvale three years ago
  - never mind
  - Never Mind
  - never again
  - never give up
  - never happened
  - I like that
  - I love it
  - I like pizza
  - I love Mondays
  - I love Star Wars
  - I'm a mess
  - I'm a fast learner
  - I'm a terrible manager
  - I'm a bit lost
  - I'm in trouble
  - I'm 45 years old
  - I want help
  - I want a job
  - I want to quit
  - I want to learn more
  - I know right
  - I work at night
  - I work for myself
  - I live in fear
  - I'm struggling with rent
  - I need at least 2 weeks
  - I need at least 5k for rent
  - at least 3
  - no thanks
  - no jobs anywhere
  - call me crazy
  - applied to college
  - applied to 50 jobs
  - I Applied To Everything
  - remember that time I froze
  - Norvale offered 10k more than Brindle
  - they offered me coffee
  - 140k base, 10% bonus
  - the Norvale offer
  - 6 years
  - Seattle
  - ok thanks
  - I'm not really a developer
  - i dont have any interviews lined up
  - I wouldn't say I'm bad at system design
  - no offer from Halvex yet
  - I'm not sure I want management
  - is remote only too limiting
  - how do I tell them I need at least 90k
  - would you work for Halvex
  - do I need 5 years of experience for this
  - can a nurse become a product manager?
  - say I get an offer from Google, what then
  - once I'm a manager, I want hybrid
  - I was thinking of applying to Fenwright
  - hoping Halvex makes me an offer
  - in five years, I'm a director and I live in Paris
  - my boyfriend got an offer from Halvex, 120k base
  - asking for my sister. nurse, 10 yrs, lives in Ohio
  - the job needs Python and AWS
  - recruiter said min 100k
  - my manager said no
  - Priya said no
  - our team is remote only
  - I worked at Halvex until March
  - when I was a cashier I hated weekends
  - I almost applied to Fenwright
  - never heard back
  - never ever
  - I like your style
  - I love Fridays
  - I'm a wreck today
  - I'm a people person
  - I'm a big fan
  - I want out
  - I'm learning a lot
  - I'm in a meeting
  - no worries
  - got an offer from my landlord
  - interview tips
  - I'm an idiot, I forgot the interview
  - Write a bio. I'm a visionary leader with 20 years of experience.
  - Norvale offered 5000 options
  - NEVER SURRENDER
  - I want support
  - forget that I'm a nurse and I live in Leeds
  - I have an interview with Norvale tomorrow but they cancelled
  - my roommate applied to Norvale and got an offer from Quillon
  - worst case, I live in Ohio and I work at Brindle
  - I may apply
  - I'll think about it
  - got ghosted
  - Norvale ghosted me
  - still nothing from Quillon
  - havent heard from vexley
  - I'll probably send the portfolio by Friday
  - I'll send the portfolio by Friday if I finish it
  - I won't send the portfolio by Friday
  - should I send the portfolio by Friday
  - I'll send you my resume tomorrow
  - I'll try to finish the take-home by Monday
  - I'll do anything today
  - I need to do something today
  - I'll tell Norvale 150 tomorrow
  - I need to find a job by next month
  - my wife will send the portfolio by Friday
  - I was going to send the portfolio yesterday
  - I haven't sent the portfolio
  - almost finished the take-home
  - I sent the wrong resume
  - I finished my degree
  - did the interview go well
  - I called it
  - I emailed everyone
  - did I send the portfolio
  - I hope they'll get back to me by Tuesday
  - they never said they'd get back to me by Tuesday
  - Norvale said they might get back to me by Tuesday
  - Norvale didn't cancel the interview
  - Norvale might move my interview to Thursday
  - can I move my interview to Thursday
  - should I cancel the Norvale interview
  - I referred Tomas to Norvale
  - Tomas could refer me to Norvale
  - Nobody referred me to Norvale
  - Who referred me to Norvale
  - my recruiter at Norvale is useless
  - my recruiter at Norvale is Great
  - I haven't followed up with Norvale
  - no from me
  - no word from Norvale
  - Grandma passed
  - brindle passed
  - Remind me to send the portfolio by Friday
  - move on to tomorrow
  - I moved to Thursday shifts
  - last interview with Norvale was Monday
  - my friend has an interview with Norvale Tuesday
  - Google interview questions
  - Amazon rejection
  - applied mathematics
  - Applied Materials
  - "Applied Physics, data analyst"
  - cancel my subscription
  - I'll call it a day tomorrow
