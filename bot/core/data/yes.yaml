# The plain "yes" of each language. Typed alone by someone who writes in it, it answers a question as "yes" does.
# Any other way to agree goes to the reader, whose word is not enough for what cannot be undone.
ar: نعم
cs: ano
da: ja
de: ja
el: ναι
es: sí
fi: kyllä
fr: oui
he: כן
hi: हाँ
id: ya
it: sì
ja: はい
ko: 네
nb: ja
nl: ja
pl: tak
pt: sim
ro: da
ru: да
sv: ja
th: ใช่
tr: evet
uk: так
vi: vâng
zh: 是
