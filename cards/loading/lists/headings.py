"""The headings that are known: in English, French, German, Spanish, Italian, Portuguese, Dutch and Polish, in turn.
The commonest follow in Russian, Ukrainian, Chinese, Japanese and Korean.

Each is spelt as `normalised` spells it, so that none has to be prepared at start-up. The likeliest come first.
"""


def _known(*lines: str) -> tuple[str, ...]:
    return tuple(" ".join(lines).split())


FIELDS = {
    "name": _known(
        "name cardname title cardtitle card names cardnames titles",
        "nom nomdelacarte titre carte kartenname titel karte bezeichnung nombre nombredelacarta titulo carta",
        "nome nomecarta nomedacarta titolo naam kaartnaam kaart nazwa nazwakarty tytul karta",
        "название имя карта назва 名称 名字 牌名 卡名 名稱 名前 カード名 이름 카드명",
    ),
    "count": _known(
        "count qty quantity copies cardcount numberofcopies ofcopies numberofcards qnty qt quant",
        "quantite qte exemplaires nombredexemplaires nombredecartes anzahl menge stuck stuckzahl kopien exemplare",
        "cantidad copias ejemplares quantita qta copie quantidade qtd qtde aantal exemplaren ilosc liczbakopii sztuk",
        "количество колво кількість 数量 牌组数量 卡组数量 张数 數量 張數 枚数 수량 장수",
    ),
    "kind": _known(
        "kind type cardtype category suit",
        "typedecarte categorie famille enseigne typ kartentyp kartenart kategorie tipo tipodecarta categoria palo",
        "seme naipe soort kaarttype rodzaj typkarty kategoria",
        "тип категория масть 类型 种类 类别 類型 種類 タイプ 分類 종류 타입",
    ),
    "text": _known(
        "text cardtext rulestext effect description rules ability",
        "ruletext rule effects effecttext abilitytext abilities body bodytext desc descr",
        "texte effet effets regle regles capacite kartentext regeltext effekt effekte wirkung beschreibung fahigkeit",
        "texto efecto efectos descripcion habilidad reglas testo effetto effetti descrizione abilita regole",
        "efeito efeitos descricao habilidade regras tekst beschrijving omschrijving",
        "efekt efekty opis tresc zdolnosc umiejetnosc dzialanie",
        "текст эффект описание ефект опис 效果 描述 说明 說明 効果 テキスト 説明 효과 설명",
    ),
    "art": _known(
        "art image picture artwork illustration img artfile imagefile",
        "cardart cardimage imagepath imagename imageurl artpath pic photo graphic portrait",
        "dessin visuel bild grafik abbildung imagen ilustracion dibujo immagine illustrazione foto",
        "imagem ilustracao arte afbeelding plaatje illustratie obraz obrazek grafika ilustracja",
        "картинка изображение зображення 图片 圖片 画像 이미지",
    ),
    "face": _known(
        "face front cardface cardfront faceimage frontimage",
        "recto vorderseite anverso frente fronte voorkant awers przod",
    ),
    "back": _known(
        "back cardback backimage backart backside backofcard reverseside flipside",
        "dos verso ruckseite reverso dorso retro costas achterkant rewers tyl",
    ),
    "symbol": _known("symbol icon symbole icone simbolo icono icona symbool icoon ikona"),
    "colour": _known("color couleur farbe colore cor kleur kolor"),
    "aliases": _known("aliases alias"),
    "id": _known("id cardid uid guid identifier code cardcode ref identifiant codigo codice kod"),
    "action": _known("botaction playaction"),
}
# These give the count only if they hold small whole numbers that do not just number the rows.
MAYBE_COUNT = _known(
    "amount amt indeck numindeck numberindeck deckcount perdeck numcards cards howmany frequency freq repeat",
    "occurrences iterations instances repetition repeats repetitions duplicates duplication multiplicity",
    "wiederholungen repeticiones ripetizioni repeticoes herhalingen powtorzenia",
    "print prints pcs # nombre nb nbr nbre anz cant liczba kartenanzahl haufigkeit unidades ile",
    "howmanycards cardsindeck cardsperdeck totalcards totalindeck toprint copycount dupes multiples",
    "qnt quanity quantitiy ammount",
)
# A longer heading gives the count if it has one of these words, and otherwise only the next: "Qty in deck".
COUNTING = _known(
    "qty quantity count number num amount no nb nombre quantite anzahl cantidad numero quantita quantidade qtd aantal",
    "ilosc liczba",
)
# And so does any heading with one of these.
COPIES = _known("copies exemplaires kopien exemplare copias ejemplares copie exemplaren kopii")
# A column of small numbers with one of these in its heading is asked about before any other.
SUPPLIES = _known("supply stock stack stacks times used copy deck total")
OF_CARDS = _known(
    "card cards item deck print total box set game in per to of for the enter de",
    "du dans le cartes paquet karten im pro stapel en el",
    "la der karte carta cartas mazo di della nel carte mazzo da no baralho kaarten w talii kart karty sztuk",
)
# A heading that begins or ends with one of these is over names: "Monster name", "Nom du monstre".
NAMING = _known("name title nom titre titel nombre titulo nome titolo naam nazwa")
# Where a bare list has no other kind, these give it, if they sort the cards into a few groups.
MAYBE_KIND = _known(
    "deck faction class group family element school clan tribe guild team pile house race species",
    "realm theme topic subject phase edition sector affiliation alignment nation",
    "paquet classe groupe stapel fraktion klasse gruppe mazo faccion clase grupo elemento mazzo fazione gruppo",
    "baralho faccao factie groep talia frakcja klasa grupa",
)
# These are an id if they number the rows, and otherwise a card's value or its count.
MAYBE_ID = _known("# no nr num n n° number index indice cardnumber cardno numero nummer numer lp")
# Where a list has no other name or text, these are its name, and those its text.
MAYBE_NAME = _known("word term label heading header mot wort begriff palabra parola palavra woord slowo haslo")
# What a card is. At the head of the first column, it stands above the names.
THINGS = _known(
    "action activity item spell monster creature character recipe event unit hero weapon skill role location resource",
    "building ship animal enemy quest mission token tile treasure",
    "artifact relic potion ingredient place person minion goal",
    "objet sort monstre personnage evenement aktion gegenstand zauber figur ereignis objeto hechizo monstruo personaje",
    "oggetto mostro personaggio monstro personagem voorwerp przedmiot potwor postac",
)
MAYBE_TEXT = _known(
    "question prompt content phrase statement clue challenge task dare",
    "contenu frage aufgabe inhalt pregunta frase contenido domanda pergunta vraag opdracht pytanie zadanie",
    "вопрос задание 问题 問題 質問 질문",
)
SUITS = _known("suit enseigne palo seme naipe")
RANKS = _known(
    "rank value number face pips valeur rang numero wert zahl valor rango valore waarde getal wartosc ranga figura"
)
# Only German has these, and in German "Art" is a card's kind.
GERMAN = _known("anzahl menge stuck kosten effekt wirkung beschreibung angriff verteidigung bild starke wert punkte")

# Where a column is printed, by its heading.
CORNER = _known(
    "cost manacost mana price energycost goldcost playcost castingcost",
    "cout prix kosten preis coste costo precio prezzo custo preco prijs koszt cena",
    "стоимость цена вартість 费用 消耗 耗能 費用 コスト 비용",
    "rank value valeur rang wert valor rango valore waarde wartosc ranga energy energie energia",
    "points vp victorypoints pts score punkte siegpunkte puntos punti pontos punten punkty",
    "number zahl getal level lvl niveau stufe nivel livello poziom",
)
LOWER_LEFT = _known(
    "attack atk att offense power strength str damage dmg",
    "attaque force puissance degats degat angriff starke schaden ataque fuerza poder dano attacco forza danno",
    "forca aanval kracht schade atak sila obrazenia",
    "атака сила урон 攻击 攻击力 攻擊 攻撃 攻撃力 공격력",
)
LOWER_RIGHT = _known(
    "defense def toughness health hp life hitpoints armor shield block",
    "vie pv pointsdevie armure verteidigung abwehr leben lebenspunkte rustung defensa vida salud armadura",
    "difesa vita salute defesa saude verdediging gezondheid leven obrona zycie zdrowie pancerz",
    "защита здоровье захист 防御 生命 血量 生命值 防御力 体力 방어력 체력",
)
# Other numbers that are surely for play, and say nothing of how many cards there are.
STATS = _known(
    "speed move movement range weight size gold coins tier initiative agility dexterity magic luck year age time",
    "reward income bonus delay duration cooldown players dice rating difficulty priority depth",
    "vitesse portee tempo reichweite velocidad alcance velocita velocidade snelheid szybkosc zasieg",
)
FLAVOUR = _known(
    "flavor flavortext fluff flufftext quote quotation lore story snark tagline",
    "ambiance textedambiance citation zitat stimmungstext ambientacion cita citazione citacao citaat sfeertekst cytat",
    "цитата 引言 风味 フレーバー",
)
DESCRIPTIONS = _known("description desc beschreibung descripcion descrizione descricao beschrijving opis")
ON_THE_BACK = _known(
    "answer answers rightanswer answerkey solution backtext textonback reponse antwort losung respuesta solucion",
    "risposta soluzione resposta antwoord odpowiedz ответ 答案 答え 정답",
)
# As in "Correct answer" and "Wrong answer 1".
CORRECT = _known("correct bonne correcte richtige correcta corretta correta juiste goede poprawna prawidlowa")
WRONG = _known("wrong incorrect false distractor mauvaise fausse falsche incorrecta sbagliata errada foute bledna")
NOTES = _known(
    "note notes comment comments remark remarks memo remarque remarques commentaire commentaires",
    "notiz notizen kommentar kommentare anmerkung anmerkungen bemerkung bemerkungen nota notas comentario comentarios",
    "commento commenti observacao observacoes notitie notities opmerking opmerkingen uwagi notatka notatki",
    "komentarz komentarze заметки комментарии 备注 備註 備考 メモ 비고",
)
# A heading with any of these words in it is for the designer, and not for the players.
BOOKKEEPING = NOTES + _known(
    "id ids slug uuid guid index todo status template layout version revision changelog changes changed",
    "author designer artist illustrator checksum checksums license url file filename font fontsize",
    "rownumber timestamp generate done printed tested playtested updated modified created balance balancing draft",
    "idea ideas est estimated calculated enable enabled ok ready implemented approved wip js json sql html css xml",
    "statut modele gabarit vorlage estado plantilla stato modello modelo sjabloon szablon версия 版本",
)
# A form that gathers ideas for cards also asks who sent each.
ON_A_FORM = _known("yourname emailaddress submittedby")
# These are as often what a card is about: a car's model, a city's state. They are, if each card has its own.
MAYBE_FOR_PLAY = _known("modele modelo modello estado stato")
# Over numbers, these are something to collect or to test.
MAYBE_STATS = _known("idea ideas note notes balance draft status changes slug")
YEARS = _known("year annee jahr ano anno jaar rok год 年份")
DATES = _known("date datum fecha")
# In a list with no pictures that is short or has years, these are who made the song or wrote the words.
MAKERS = _known("author artist")
# And with any of these, about a picture or a layout: "Art prompt", "Frame".
ABOUT_PICTURES = _known(
    "art image img illustration picture bg frame border overlay px dpi",
    "arte imagen ilustracion immagine imagem ilustracao",
)
# What may stand before a heading and add nothing: "Card cost".
CARD_WORDS = _known("card 卡牌 卡片 カード 카드")
# Unless one of these is there too, as in "Status effect".
FOR_PLAY = _known("effect effects cost bonus points damage ability rule rules limit duration turns")
# A sheet with any of these words in its name holds no cards to print, nor does one called just one of the next.
SHEETS_OF_NOTES = _known(
    "ideas idea notes todo brainstorm brainstorming scratch scratchpad old archive archived backup unused rejected",
    "removed deprecated obsolete changelog readme template templates summary totals sums stats statistics calc calcs",
    "calculations math maths balance balancing analysis distribution lookup lookups pivot config settings feedback",
    "manifest backlog dictionary validation glossary playtest playtests playtesting instructions overview",
    "idees anciennes anciens brouillon calculs statistiques ideen notizen statistik ubersicht vorlage notas resumen",
    "calculos idee ideias resumo ideeen notities pomysly notatki",
)
WHOLE_SHEET_NAMES = _known(
    "rules scoring info about legend key keywords icons symbols cut cuts alt log lists listen listes listas total sum"
)
SHEETS_OF_CARDS = _known("cards card cardlist allcards deck cartes karten cartas carte kaarten karty")
# A cell that says that the card has none.
NOTHING = frozenset(
    _known(
        "- -- --- – — − ~ / none n/a nan null nil false",
        "aucun aucune keine kein ninguno ninguna nessuno nenhum geen brak",
    )
)
# The codes that mark a translation in a heading such as "Text (de)". After a colon, any code does.
LANGUAGES = _known("en de fr es it pt nl pl cs sk da sv nb fi hu ro ru uk el tr ja ko zh ca he ar")

FIELD_OF = {heading: field for field, headings in FIELDS.items() for heading in headings}
