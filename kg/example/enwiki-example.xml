<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.11/ http://www.mediawiki.org/xml/export-0.11.xsd" version="0.11" xml:lang="en">
  <siteinfo>
    <sitename>Example wiki</sitename>
    <dbname>enwiki</dbname>
    <generator>kg</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Media</namespace>
      <namespace key="-1" case="first-letter">Special</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Talk</namespace>
      <namespace key="2" case="first-letter">User</namespace>
      <namespace key="3" case="first-letter">User talk</namespace>
      <namespace key="4" case="first-letter">Wikipedia</namespace>
      <namespace key="5" case="first-letter">Wikipedia talk</namespace>
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="7" case="first-letter">File talk</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="9" case="first-letter">MediaWiki talk</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="11" case="first-letter">Template talk</namespace>
      <namespace key="12" case="first-letter">Help</namespace>
      <namespace key="13" case="first-letter">Help talk</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
      <namespace key="15" case="first-letter">Category talk</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Tiger</title><ns>0</ns><id>1</id>
    <revision><id>10001</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Speciesbox
| name = Tiger
| taxon = Panthera tigris
| family = [[Felidae]]
}}
[[File:Tiger in grass.jpg|thumb|Stripes hide a tiger from [[deer]] in tall grass]]
The '''tiger''' (''Panthera tigris'') is a striped cat of [[Asia]] and the largest living member of the family [[Felidae]]. It shares the genus ''[[Panthera]]'' with the [[lion]], the [[leopard]] and the [[jaguar]].

== Behaviour ==
Tigers hunt alone, creeping close to deer and wild pigs before a short charge. They swim well, and a large male can weigh over {{convert|250|kg|lb}}.

== Range ==
Most wild tigers live in [[India]]. Smaller numbers survive in the east of [[Russia]], in [[China]] and in the [[rainforest]]s of Sumatra. Poaching and the loss of forest have left the species endangered.

[[Category:Big cats]]
[[fr:Tigre]]</text>
    </revision>
  </page>
  <page>
    <title>Lion</title><ns>0</ns><id>2</id>
    <revision><id>10002</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Speciesbox
| name = Lion
| taxon = Panthera leo
| family = [[Felidae]]
}}
The '''lion''' (''Panthera leo'') is a large tawny cat of the family [[Felidae]]. Its relatives in the genus ''[[Panthera]]'' include the [[tiger]], the [[leopard]] and the [[jaguar]]. Adult males usually grow a mane.

== Behaviour ==
Lions live in family groups called prides. The females do much of the hunting, working together to catch [[zebra]]s and [[antelope]]s on the [[savanna]].

== Range ==
Nearly all wild lions live in [[Africa]], many of them in [[Tanzania]] and [[Kenya]]. One small population remains in western [[India]].

[[Category:Big cats]]
[[fr:Lion]]</text>
    </revision>
  </page>
  <page>
    <title>Leopard</title><ns>0</ns><id>3</id>
    <revision><id>10003</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Speciesbox
| name = Leopard
| taxon = Panthera pardus
| family = [[Felidae]]
}}
The '''leopard''' (''Panthera pardus'') is a spotted cat of the genus ''[[Panthera]]'' that lives in [[Africa]] and [[Asia]], from [[rainforest]] to dry [[savanna]]. It hunts [[antelope]]s, [[deer]] and monkeys, mostly at night, and often hauls a kill up a tree to keep it from [[lion]]s. In [[India]] it shares forests with the [[tiger]]. It looks much like the [[jaguar]], but is lighter and has smaller rosettes.

[[Category:Big cats]]
[[fr:Léopard]]</text>
    </revision>
  </page>
  <page>
    <title>Jaguar</title><ns>0</ns><id>4</id>
    <revision><id>10004</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Speciesbox
| name = Jaguar
| taxon = Panthera onca
| family = [[Felidae]]
}}
{{about|the animal|the car maker|Jaguar Cars|other uses|Jaguar (disambiguation)}}
The '''jaguar''' (''Panthera onca'') is the largest cat of the Americas, and the third largest anywhere after the [[tiger]] and the [[lion]]. It ranges from [[Mexico]] far into [[South America]], with its stronghold in the [[rainforest]] around the [[Amazon River|Amazon]] in [[Brazil]]. It is stockier than the [[leopard]], a fellow member of ''[[Panthera]]''. Jaguars swim readily and prey on [[deer]], capybaras and caimans, with a bite that can crack a turtle's shell.

[[Category:Big cats]]
[[fr:Jaguar]]</text>
    </revision>
  </page>
  <page>
    <title>Snow leopard</title><ns>0</ns><id>5</id>
    <revision><id>10005</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Speciesbox
| name = Snow leopard
| taxon = Panthera uncia
| family = [[Felidae]]
}}
The '''snow leopard''' (''Panthera uncia'') is a pale, thick-furred cat of the high [[mountain]]s of [[Asia]], including the [[Himalayas]]. More of them live in [[China]] than in any other country. Despite its name, its closest living relative in ''[[Panthera]]'' is the [[tiger]] and not the [[leopard]]. It stalks wild sheep and goats across steep rock, balancing with a very long tail, and it cannot roar as a [[lion]] does.

[[Category:Big cats]]</text>
    </revision>
  </page>
  <page>
    <title>Cheetah</title><ns>0</ns><id>6</id>
    <revision><id>10006</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Speciesbox
| name = Cheetah
| taxon = Acinonyx jubatus
| family = [[Felidae]]
}}
The '''cheetah''' is a slender spotted cat and the fastest [[mammal]] on land, able to pass {{convert|90|km/h|mph}} in a short sprint. It chases small [[antelope]]s by day on the [[savanna]]s of [[Africa]], notably in [[Kenya]] and [[Tanzania]], and often loses its catch to [[lion]]s, [[leopard]]s or hyenas. Within the family [[Felidae]] it is closer to the [[cougar]] than to the roaring cats.

[[Category:Big cats]]</text>
    </revision>
  </page>
  <page>
    <title>Cougar</title><ns>0</ns><id>7</id>
    <revision><id>10007</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Speciesbox
| name = Cougar
| taxon = Puma concolor
| family = [[Felidae]]
}}
The '''cougar''', also called the '''puma''' or '''mountain lion''', is a plain-coated cat found from western [[Canada]] through the [[United States]] and [[Mexico]] to the far south of [[South America]]. Among American cats only the [[jaguar]] is heavier. It hunts [[deer]] from ambush and competes with the [[wolf]] for prey. Like the [[house cat]] it purrs, and unlike the true [[lion]] it cannot roar.

[[Category:Big cats]]</text>
    </revision>
  </page>
  <page>
    <title>Cat</title><ns>0</ns><id>8</id>
    <revision><id>10008</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Speciesbox
| name = Cat
| taxon = Felis catus
| family = [[Felidae]]
}}
The '''cat''' (''Felis catus'') is a small meat-eating [[mammal]] and the only domesticated species of the family [[Felidae]]. It descends from wildcats that hunted mice around the grain stores of early farmers, and it was held sacred in ancient [[Egypt]]. With the [[dog]], it is among the commonest pets. Cats stalk and pounce much as the [[tiger]], the [[lion]] and the [[leopard]] do, and they see well in dim light.

[[Category:Felines]]
[[Category:Domesticated animals]]
[[fr:Chat]]</text>
    </revision>
  </page>
  <page>
    <title>Panthera</title><ns>0</ns><id>9</id>
    <revision><id>10009</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''''Panthera''''' is the genus of the family [[Felidae]] that holds the largest cats. It has five living species, all of which eat meat and hunt large [[mammal]]s. Four of them can roar, thanks to the shape of the voice box. All five have lost much of the land over which they once ranged, mostly to farming and hunting.

== Species ==
{| class="wikitable"
! Species !! Scientific name !! Range
|-
| [[Tiger]] || ''P. tigris'' || [[Asia]]
|-
| [[Lion]] || ''P. leo'' || [[Africa]], [[India]]
|-
| [[Leopard]] || ''P. pardus'' || Africa, Asia
|-
| [[Jaguar]] || ''P. onca'' || The Americas
|-
| [[Snow leopard]] || ''P. uncia'' || Asia
|}

[[Category:Big cats]]</text>
    </revision>
  </page>
  <page>
    <title>Felidae</title><ns>0</ns><id>10</id>
    <revision><id>10010</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Felidae''' is the cat family, a group of about forty species of meat-eating [[mammal]]s. Its members have short faces, keen night vision and, in most cases, claws that can be drawn in. Wild cats are native to [[Africa]], [[Asia]], [[Europe]] and the Americas. The living species fall into two branches.

* The big cats of ''[[Panthera]]'', such as the [[tiger]], [[lion]], [[leopard]] and [[jaguar]], with the clouded leopards
* The mostly smaller cats, such as the [[cheetah]], the [[cougar]] and the [[domestic cat]]

[[Category:Felines]]</text>
    </revision>
  </page>
  <page>
    <title>Wolf</title><ns>0</ns><id>11</id>
    <revision><id>10011</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Speciesbox
| name = Wolf
| taxon = Canis lupus
| family = Canidae
}}
The '''wolf''' (''Canis lupus'') is the largest wild member of the dog family and the ancestor of the domestic [[dog]]. This [[mammal]] lives in packs across the north of [[Europe]], [[Asia]] and [[North America]], with large numbers in [[Canada]] and [[Russia]]. Packs wear down [[deer]] and other hoofed prey in long chases. In the far east of Russia, wolves become scarce where [[tiger]]s are common.

[[Category:Mammals]]</text>
    </revision>
  </page>
  <page>
    <title>Dog</title><ns>0</ns><id>12</id>
    <revision><id>10012</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Speciesbox
| name = Dog
| taxon = Canis familiaris
| family = Canidae
}}
The '''dog''' is a domesticated [[mammal]] descended from ancient [[Wolf|wolves]]. It was living with people before farming began, and so long before the [[cat]]. Breeders have shaped hundreds of kinds for herding, guarding, hunting [[deer]] and pulling sledges, as in [[Canada]] and [[Norway]]. [[Charles Darwin]] used this variety as evidence that selection can change a species, a central idea of [[evolution]].

[[Category:Mammals]]
[[Category:Domesticated animals]]</text>
    </revision>
  </page>
  <page>
    <title>Zebra</title><ns>0</ns><id>13</id>
    <revision><id>10013</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Zebras''' are striped wild horses of [[Africa]]. There are three living species of these grazing [[mammal]]s, and no two animals have the same pattern. Large herds cross the [[savanna]] between [[Tanzania]] and [[Kenya]] each year in search of fresh grass, often mixed with [[antelope]]s. Their chief enemies are the [[lion]] and the spotted hyena, while [[leopard]]s and [[cheetah]]s sometimes take foals.

[[Category:Mammals]]</text>
    </revision>
  </page>
  <page>
    <title>Deer</title><ns>0</ns><id>14</id>
    <revision><id>10014</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Deer''' are hoofed, plant-eating [[mammal]]s whose males, in nearly all species, grow and shed antlers each year. They are widespread in [[Europe]], [[Asia]] and the Americas, and include the moose and the reindeer of [[Norway]] and [[Sweden]]. Deer are a staple food for many large hunters, among them the [[tiger]], the [[leopard]], the [[cougar]] and the [[grey wolf]].

[[Category:Mammals]]</text>
    </revision>
  </page>
  <page>
    <title>Mammal</title><ns>0</ns><id>15</id>
    <revision><id>10015</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">A '''mammal''' is a warm-blooded animal that has hair and feeds its young on milk. [[Carl Linnaeus]] named the class in 1758, and [[biology]] now recognises more than six thousand species. They range from tiny bats to the blue whale, and include hunters such as the [[Panthera tigris|tiger]], the [[Panthera leo|lion]] and the [[wolf]], grazers such as the [[zebra]] and [[deer]], and the familiar [[cat]] and [[dog]]. Humans are mammals too.

[[Category:Mammals]]</text>
    </revision>
  </page>
  <page>
    <title>Sun</title><ns>0</ns><id>16</id>
    <revision><id>10016</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The '''Sun''' is the [[star]] at the centre of the [[Solar System]]. It is made mostly of [[hydrogen]] and [[helium]], and shines by fusing the first into the second. Its light takes a little over eight minutes to reach [[Earth]].

== Planets ==
The Sun holds more than 99 percent of the system's mass, and its [[gravity]] keeps eight [[planet]]s in orbit. [[Mercury (planet)|Mercury]] is the nearest, followed by [[Venus]], and [[Jupiter]] is the largest. [[Copernicus]] argued in 1543 that they all circle the Sun.

[[Category:Solar System]]
[[fr:Soleil]]</text>
    </revision>
  </page>
  <page>
    <title>Mercury (planet)</title><ns>0</ns><id>17</id>
    <revision><id>10017</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox planet
| name = Mercury
| mean_radius = {{convert|2440|km|mi}}
| orbital_period = 88 days
| named_after = [[Mercury (mythology)|Mercury]]
}}
{{other uses|Mercury}}
'''Mercury''' is the smallest [[planet]] of the [[Solar System]] and the closest to the [[Sun]], which it circles in 88 days. Like [[Venus]], it has no moon. Its cratered surface resembles that of the [[Moon]] and covers a large core of [[iron]]. The Romans named it after [[Mercury (mythology)|Mercury]], their swift messenger god.

== Orbit ==
The orbit slowly turns in a way that the laws of [[Isaac Newton]] could not fully explain. [[Einstein]] accounted for the difference in 1915 with [[general relativity]].

[[Category:Planets]]
[[fr:Mercure (planète)]]</text>
    </revision>
  </page>
  <page>
    <title>Venus</title><ns>0</ns><id>18</id>
    <revision><id>10018</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox planet
| name = Venus
| mean_radius = {{convert|6052|km|mi}}
| orbital_period = 225 days
| named_after = [[Venus (mythology)|Venus]]
}}
'''Venus''' is the second [[planet]] from the [[Sun]], orbiting between [[Mercury (planet)|Mercury]] and [[Earth]]. A thick atmosphere of carbon dioxide makes it the hottest planet in the [[Solar System]]. After the [[Moon]] it is the brightest natural object in the night sky, known as the morning or evening star. [[Galileo]] saw its phases through a [[telescope]] in 1610. It bears the name of [[Venus (mythology)|Venus]], the Roman goddess of love.

[[Category:Planets]]
[[fr:Vénus (planète)]]</text>
    </revision>
  </page>
  <page>
    <title>Earth</title><ns>0</ns><id>19</id>
    <revision><id>10019</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox planet
| name = Earth
| mean_radius = {{convert|6371|km|mi}}
| orbital_period = 365.26 days
}}
'''Earth''' is the third [[planet]] from the [[Sun]], between [[Venus]] and [[Mars]], and the only place known to have life. It formed with the rest of the [[Solar System]] about 4.5 billion years ago. Oceans cover some 71 percent of its surface, and its air is mainly nitrogen and [[oxygen]]. The [[Moon]] raises its tides. Its largest continents are [[Asia]] and [[Africa]].

[[Category:Planets]]</text>
    </revision>
  </page>
  <page>
    <title>Mars</title><ns>0</ns><id>20</id>
    <revision><id>10020</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox planet
| name = Mars
| mean_radius = {{convert|3390|km|mi}}
| orbital_period = 687 days
| named_after = Mars
}}
'''Mars''' is the fourth [[planet]] from the [[Sun]], orbiting between [[Earth]] and [[Jupiter]]. Dust rich in [[iron]] oxide gives it a red colour, and it is named after the god of war in [[Roman mythology]]. It is larger than [[Mercury (planet)|Mercury]] but smaller than [[Venus]]. Mars has two tiny moons, thin air, and Olympus Mons, one of the tallest [[mountain]]s in the [[Solar System]].

[[Category:Planets]]</text>
    </revision>
  </page>
  <page>
    <title>Jupiter</title><ns>0</ns><id>21</id>
    <revision><id>10021</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox planet
| name = Jupiter
| mean_radius = {{convert|69911|km|mi}}
| orbital_period = 11.9 years
| named_after = Jupiter
}}
'''Jupiter''' is the largest [[planet]] in the [[Solar System]] and the fifth from the [[Sun]], lying between [[Mars]] and [[Saturn]]. It consists mainly of [[hydrogen]] and [[helium]], and its Great Red Spot is a storm wider than [[Earth]]. [[Galileo Galilei]] found its four largest moons in 1610. One of them, Ganymede, is wider than [[Mercury (planet)|Mercury]]. The planet is named after the chief god of [[Roman mythology]].

[[Category:Planets]]</text>
    </revision>
  </page>
  <page>
    <title>Saturn</title><ns>0</ns><id>22</id>
    <revision><id>10022</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox planet
| name = Saturn
| mean_radius = {{convert|58232|km|mi}}
| orbital_period = 29.5 years
| named_after = Saturn
}}
'''Saturn''' is the sixth [[planet]] from the [[Sun]] and the second largest in the [[Solar System]], after [[Jupiter]]. Made mostly of [[hydrogen]] and [[helium]], it is less dense than water. [[Galileo]] glimpsed its rings through a [[telescope]] without understanding their shape, and [[James Clerk Maxwell]] later showed that they must consist of countless separate particles. The next planet outward is [[Uranus]].

[[Category:Planets]]</text>
    </revision>
  </page>
  <page>
    <title>Moon</title><ns>0</ns><id>23</id>
    <revision><id>10023</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The '''Moon''' is the natural satellite of [[Earth]], about {{convert|384400|km|mi}} away on average. It shines by reflecting the light of the [[Sun]], and its [[gravity]] is the main cause of the tides. Like [[Mercury (planet)|Mercury]], it is nearly airless and covered with craters. [[Galileo Galilei]] drew its [[mountain]]s as seen through a [[telescope]], and astronauts from the [[United States]] first walked on it in 1969.

[[Category:Solar System]]</text>
    </revision>
  </page>
  <page>
    <title>Solar System</title><ns>0</ns><id>24</id>
    <revision><id>10024</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The '''Solar System''' consists of the [[Sun]] and everything that its [[gravity]] holds in orbit: eight [[planet]]s, their moons, and many dwarf planets, asteroids and comets. It formed from a collapsing cloud of gas and dust about 4.6 billion years ago. Its study is one of the oldest parts of [[astronomy]].

== Planets ==
# [[Mercury (planet)|Mercury]]
# [[Venus]]
# [[Earth]]
# [[Mars]]
# [[Jupiter]]
# [[Saturn]]
# [[Uranus]]
# [[Neptune]]

[[Category:Solar System]]</text>
    </revision>
  </page>
  <page>
    <title>Planet</title><ns>0</ns><id>25</id>
    <revision><id>10025</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">A '''planet''' is a large, round body that orbits a [[star]] and dominates its own path. The [[Solar System]] has eight. The four nearest the [[Sun]] are rocky: [[Mercury (planet)|Mercury]], [[Venus]], [[Earth]] and [[Mars]]. Beyond them lie the giants [[Jupiter]], [[Saturn]], [[Uranus]] and [[Neptune]]. Since the 1990s, [[Astronomy|astronomers]] have found thousands of planets around other stars, most of them by the slight dimming they cause.

[[Category:Planets]]
[[Category:Astronomy]]</text>
    </revision>
  </page>
  <page>
    <title>Mercury (mythology)</title><ns>0</ns><id>26</id>
    <revision><id>10026</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Mercury''' is the god of trade, travellers and thieves in [[Roman mythology]], and the messenger of the other gods. He matches the Greek Hermes, and is shown with winged sandals and a staff wound with two snakes. His temple in [[Rome]] stood by the Aventine [[Hill]], and his [[Latin]] name is Mercurius. Both the planet [[Mercury (planet)|Mercury]] and the metal [[Mercury (element)|mercury]] are named after him. Some tales make him a lover of [[Venus (mythology)|Venus]].

[[Category:Roman mythology]]
[[fr:Mercure (mythologie)]]</text>
    </revision>
  </page>
  <page>
    <title>Venus (mythology)</title><ns>0</ns><id>27</id>
    <revision><id>10027</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Venus''' is the goddess of love and beauty in [[Roman mythology]], the counterpart of the Greek Aphrodite. In [[Latin]] poetry she is the mother of Aeneas, who fled from Troy to [[Italy]], and so an ancestor of the people of [[Rome]]. Julius Caesar claimed descent from her. Like [[Mercury (mythology)|Mercury]], she was one of the twelve chief gods and gave her name to a [[planet]], the bright [[Venus]].

[[Category:Roman mythology]]</text>
    </revision>
  </page>
  <page>
    <title>Roman mythology</title><ns>0</ns><id>28</id>
    <revision><id>10028</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Roman mythology''' is the body of stories that the people of ancient [[Rome]] told about their gods and their origins. Written down in [[Latin]], it borrows much from Greek myth. One legend has the twins Romulus and Remus nursed by a [[wolf]] beside the [[Tiber]]. The gods include the messenger [[Mercury (mythology)|Mercury]] and [[Venus (mythology)|Venus]], goddess of love. The [[planet]]s [[Mars]], [[Jupiter]] and [[Saturn]] carry the names of three others.

[[Category:Roman mythology]]</text>
    </revision>
  </page>
  <page>
    <title>Mercury (element)</title><ns>0</ns><id>29</id>
    <revision><id>10029</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox element
| name = Mercury
| symbol = Hg
| number = 80
}}
'''Mercury''', also called '''quicksilver''', is the [[chemical element]] with the symbol Hg and atomic number 80. It is a heavy, silvery metal that stays liquid down to about {{convert|-39|C|F}}. It follows [[gold]] in the [[periodic table]] and readily dissolves that metal. Mercury long filled thermometers and barometers, but its vapour is poisonous. [[Antoine Lavoisier]] heated it in air in his experiments on [[oxygen]]. The greatest mine was at Almadén in [[Spain]], and the name comes from the god [[Mercury (mythology)|Mercury]].

[[Category:Chemical elements]]
[[fr:Mercure (chimie)]]</text>
    </revision>
  </page>
  <page>
    <title>Hydrogen</title><ns>0</ns><id>30</id>
    <revision><id>10030</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox element
| name = Hydrogen
| symbol = H
| number = 1
| discovered_by = Henry Cavendish
}}
'''Hydrogen''' is the lightest [[chemical element]] and the first in the [[periodic table]]. Henry Cavendish described the gas in 1766, and [[Antoine Lavoisier]] named it for the water that it forms when burned with [[oxygen]]. It is the commonest element in the universe and makes up most of the [[Sun]] and [[Jupiter]], ahead of [[helium]]. [[Niels Bohr]] explained its spectrum with his model of the [[atom]].

[[Category:Chemical elements]]</text>
    </revision>
  </page>
  <page>
    <title>Helium</title><ns>0</ns><id>31</id>
    <revision><id>10031</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox element
| name = Helium
| symbol = He
| number = 2
}}
'''Helium''' is the second [[chemical element]] of the [[periodic table]], a gas that does not burn and is lighter than any other except [[hydrogen]]. It was detected in the light of the [[Sun]] in 1868, years before it was isolated on [[Earth]], where it comes from the [[radioactive decay]] of [[uranium]] and thorium. [[Ernest Rutherford]] showed that alpha particles are helium nuclei.

[[Category:Chemical elements]]</text>
    </revision>
  </page>
  <page>
    <title>Oxygen</title><ns>0</ns><id>32</id>
    <revision><id>10032</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox element
| name = Oxygen
| symbol = O
| number = 8
| discovered_by = Carl Wilhelm Scheele, Joseph Priestley
}}
'''Oxygen''' is the [[chemical element]] that makes up about a fifth of the air on [[Earth]] and, joined with [[hydrogen]], forms water. Carl Wilhelm Scheele in [[Sweden]] and Joseph Priestley in England each obtained it in the 1770s by heating compounds such as the oxide of [[Mercury (element)|mercury]]. [[Antoine Lavoisier]] named it and explained its part in burning. It rusts [[iron]], and every [[mammal]] needs it to live.

[[Category:Chemical elements]]</text>
    </revision>
  </page>
  <page>
    <title>Gold</title><ns>0</ns><id>33</id>
    <revision><id>10033</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox element
| name = Gold
| symbol = Au
| number = 79
}}
'''Gold''' is a soft, dense, yellow metal and the [[chemical element]] just before [[Mercury (element)|mercury]] in the [[periodic table]]. Its symbol comes from the [[Latin]] ''aurum''. It conducts [[electricity]] well and does not tarnish in [[oxygen]], so jewellery from ancient [[Egypt]] still shines. Experiments with thin gold foil led [[Ernest Rutherford]] to the nucleus of the [[atom]]. [[China]] and [[Russia]] are leading producers.

[[Category:Chemical elements]]</text>
    </revision>
  </page>
  <page>
    <title>Radium</title><ns>0</ns><id>34</id>
    <revision><id>10034</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox element
| name = Radium
| symbol = Ra
| number = 88
| discovered_by = [[Marie Curie]], [[Pierre Curie]]
}}
'''Radium''' is a highly [[Radioactivity|radioactive]] metal, the [[chemical element]] with atomic number 88. [[Marie Curie]] and [[Pierre Curie]] discovered it in [[Paris]] in 1898, a few months after [[polonium]], while working through an ore of [[uranium]]. It was once used to treat cancer and to make watch dials glow, until its dangers became clear. The [[Curie (unit)|curie]] was based on the activity of one gram of it.

[[Category:Chemical elements]]
[[Category:Radioactivity]]
[[fr:Radium]]</text>
    </revision>
  </page>
  <page>
    <title>Polonium</title><ns>0</ns><id>35</id>
    <revision><id>10035</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox element
| name = Polonium
| symbol = Po
| number = 84
| discovered_by = [[Marie Curie]], [[Pierre Curie]]
}}
'''Polonium''' is a rare and very poisonous [[chemical element]] with atomic number 84. [[Marie Curie]] and [[Pierre Curie]] announced it in July 1898 and named it after [[Poland]], her homeland. Like [[radium]], it occurs in traces in [[uranium]] ore and was found by its [[radioactivity]] alone. [[Irène Joliot-Curie]] later used it as a source of alpha particles in her own experiments.

[[Category:Chemical elements]]
[[Category:Radioactivity]]</text>
    </revision>
  </page>
  <page>
    <title>Uranium</title><ns>0</ns><id>36</id>
    <revision><id>10036</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox element
| name = Uranium
| symbol = U
| number = 92
| discovered_by = Martin Heinrich Klaproth
}}
'''Uranium''' is a heavy metal and the [[chemical element]] with atomic number 92. Martin Heinrich Klaproth identified it in [[Berlin]] in 1789 and named it after the planet [[Uranus]]. [[Henri Becquerel]] discovered [[radioactivity]] in its salts, and its ores yielded [[radium]] and [[polonium]]. Its [[nuclear fission|fission]], explained by [[Lise Meitner]] and Otto Frisch, releases the heat that drives the [[steam turbine]]s of nuclear power stations.

[[Category:Chemical elements]]
[[Category:Radioactivity]]</text>
    </revision>
  </page>
  <page>
    <title>Curium</title><ns>0</ns><id>37</id>
    <revision><id>10037</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox element
| name = Curium
| symbol = Cm
| number = 96
| discovered_by = Glenn Seaborg, Ralph James, Albert Ghiorso
}}
'''Curium''' is an artificial [[chemical element]] with atomic number 96, four places after [[uranium]] in the [[periodic table]]. Glenn Seaborg, Ralph James and Albert Ghiorso first made it in the [[United States]] in 1944. They named it after [[Marie Curie|Marie]] and [[Pierre Curie]], the pioneers of [[radioactivity]]. Rovers on [[Mars]] have carried small amounts in instruments that work out what rocks are made of.

[[Category:Chemical elements]]
[[Category:Radioactivity]]
[[Category:Articles to be expanded]]</text>
    </revision>
  </page>
  <page>
    <title>Chemical element</title><ns>0</ns><id>38</id>
    <revision><id>10038</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">A '''chemical element''' is a substance whose [[atom]]s all have the same number of protons. [[Chemistry]] knows 118 of them, set out in the [[periodic table]]. [[Hydrogen]] and [[helium]] are the commonest in the universe, and [[oxygen]] in the crust of the [[Earth]]. Some, such as [[gold]], [[iron]] and [[Mercury (element)|mercury]], have been known since ancient times, while others, such as [[curium]], are made artificially.

[[Category:Chemical elements]]</text>
    </revision>
  </page>
  <page>
    <title>Periodic table</title><ns>0</ns><id>39</id>
    <revision><id>10039</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The '''periodic table''' arranges the [[chemical element]]s by atomic number, so that those with similar behaviour stand in the same column. [[Dmitri Mendeleev]] published his version in [[Saint Petersburg]] in 1869, leaving gaps for elements not yet found. The table opens with [[hydrogen]] and [[helium]], and heavy metals such as [[gold]], [[Mercury (element)|mercury]] and [[uranium]] lie near the bottom. [[Quantum mechanics]] later explained this basic pattern of [[chemistry]].

[[Category:Chemistry]]</text>
    </revision>
  </page>
  <page>
    <title>Physics</title><ns>0</ns><id>40</id>
    <revision><id>10040</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Physics''' is the science of matter, energy, motion and force. It states its laws in the language of [[mathematics]], tests them by experiment, and underlies both [[chemistry]] and [[astronomy]].

== History ==
[[Galileo Galilei]] measured how bodies fall, and [[Isaac Newton]] set out the laws of motion and [[gravity]]. In the nineteenth century [[Michael Faraday]] and [[James Clerk Maxwell]] united [[electricity]] with magnetism. The twentieth brought the [[theory of relativity]] of [[Albert Einstein]] and [[quantum mechanics]], which grew from the work of [[Max Planck]] and [[Niels Bohr]].

[[Category:Physics]]
[[fr:Physique]]</text>
    </revision>
  </page>
  <page>
    <title>Chemistry</title><ns>0</ns><id>41</id>
    <revision><id>10041</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Chemistry''' is the science of substances and of the reactions that turn one into another. It explains them by the way [[atom]]s bond, and so stands between [[physics]] and [[biology]]. [[Antoine Lavoisier]] made it a matter of careful weighing, [[Dmitri Mendeleev]] ordered the [[chemical element]]s in the [[periodic table]], and [[Marie Curie]] added [[radium]] and [[polonium]] to their number. A [[Nobel Prize]] is given for the subject.

[[Category:Chemistry]]</text>
    </revision>
  </page>
  <page>
    <title>Mathematics</title><ns>0</ns><id>42</id>
    <revision><id>10042</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Mathematics''' is the study of number, shape, structure and change, in which results are established by proof. Early records of it come from Mesopotamia and [[Egypt]], and the digits used today began in [[India]]. It is the working language of [[physics]], [[astronomy]] and [[computer science]]. [[Isaac Newton]] was one of the inventors of calculus, [[Sofya Kovalevskaya]] advanced the theory of differential equations, and [[Alan Turing]] showed that some problems cannot be solved by any algorithm.

[[Category:Mathematics]]</text>
    </revision>
  </page>
  <page>
    <title>Astronomy</title><ns>0</ns><id>43</id>
    <revision><id>10043</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Astronomy''' is the science of what lies beyond the [[Earth]]: the [[Sun]], the [[Moon]], the [[planet]]s, the [[star]]s and the galaxies. Ancient observers already followed [[Mercury (planet)|Mercury]], [[Venus]] and [[Mars]] across the sky. [[Nicolaus Copernicus]] put the Sun at the centre of the [[Solar System]], and [[Galileo Galilei]] turned a [[telescope]] on the heavens. Today the subject relies heavily on [[physics]].

[[Category:Astronomy]]</text>
    </revision>
  </page>
  <page>
    <title>Biology</title><ns>0</ns><id>44</id>
    <revision><id>10044</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Biology''' is the science of living things, from single cells to [[mammal]]s and whole forests. [[Carl Linnaeus]] gave it a system for naming species, and [[Charles Darwin]] explained their variety through [[evolution]]. In the twentieth century it drew closer to [[chemistry]] and [[physics]]: the physiologist [[Archibald Hill|Hill]] measured the heat of working muscle, and the X-ray studies of [[Rosalind Franklin]] helped to reveal the structure of [[DNA]].

[[Category:Biology]]</text>
    </revision>
  </page>
  <page>
    <title>Computer science</title><ns>0</ns><id>45</id>
    <revision><id>10045</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Computer science''' is the study of algorithms, data and the machines that process them. It grew out of [[mathematics]] and engineering. In the nineteenth century [[Charles Babbage]] designed the [[Analytical Engine]] and [[Ada Lovelace]] published a program for it. [[Alan Turing]] defined computation in 1936, and [[John von Neumann]] described the stored-program computer in 1945. The [[University of Cambridge]] and [[MIT]] were early centres of research.

[[Category:Computer science]]</text>
    </revision>
  </page>
  <page>
    <title>Radioactivity</title><ns>0</ns><id>46</id>
    <revision><id>10046</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Radioactivity''' is the release of particles or rays by the unstable nucleus of an [[atom]]. [[Henri Becquerel]] discovered it in [[uranium]] salts in 1896. [[Marie Curie]] gave it its name and, with [[Pierre Curie]], used it to find [[polonium]] and [[radium]]. [[Ernest Rutherford]] and Frederick Soddy showed that it turns one [[chemical element]] into another. Activity is measured in becquerels, or in the older [[Curie (unit)|curies]].

[[Category:Radioactivity]]</text>
    </revision>
  </page>
  <page>
    <title>Curie (unit)</title><ns>0</ns><id>47</id>
    <revision><id>10047</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The '''curie''' (symbol Ci) is a unit of [[radioactivity]] equal to 37 billion decays a second, roughly the activity of one gram of [[radium]]. It was introduced in 1910 in memory of [[Pierre Curie]], and is often taken to honour [[Marie Curie]] as well. In [[physics]] it has given way to the becquerel, named after [[Henri Becquerel]], but it is still common in the [[United States]].

[[Category:Radioactivity]]</text>
    </revision>
  </page>
  <page>
    <title>Theory of relativity</title><ns>0</ns><id>48</id>
    <revision><id>10048</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The '''theory of relativity''' is the account of space and time that [[Albert Einstein]] gave to [[physics]]. Its special form, written in [[Bern]] in 1905,&lt;ref&gt;A. Einstein, "Zur Elektrodynamik bewegter Körper", ''Annalen der Physik'', 1905.&lt;/ref&gt; builds on the work of [[James Clerk Maxwell]] and holds that light has the same speed for all observers.

== General relativity ==
The general theory of 1915 treats [[gravity]] as the bending of space and time, going beyond [[Isaac Newton|Newton]]. It explained the orbit of [[Mercury (planet)|Mercury]] and predicted how far the [[Sun]] deflects starlight. [[Stephen Hawking]] applied it to black holes.

== References ==
{{reflist}}

[[Category:Physics]]</text>
    </revision>
  </page>
  <page>
    <title>Evolution</title><ns>0</ns><id>49</id>
    <revision><id>10049</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Evolution''' is the change in the inherited traits of living things over generations, and the idea that ties [[biology]] together. [[Charles Darwin]] and Alfred Russel Wallace proposed natural selection as its cause in papers read in [[London]] in 1858. It explains why the [[tiger]], the [[lion]] and the [[cat]] are so alike: they share an ancestor. Comparing [[DNA]] now lets researchers draw family trees for [[mammal]]s and all other life.

[[Category:Biology]]</text>
    </revision>
  </page>
  <page>
    <title>Nobel Prize</title><ns>0</ns><id>50</id>
    <revision><id>10050</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The '''Nobel Prize''' is a set of yearly awards founded by the will of Alfred Nobel of [[Sweden]] and first given in 1901. The prizes for [[physics]], [[chemistry]], medicine and literature are presented in [[Stockholm]], and the peace prize in [[Oslo]]. [[Marie Curie]] was the first person to win twice. Other winners include [[Albert Einstein]], [[Niels Bohr]], [[Max Planck]] and [[Ernest Rutherford]].

[[Category:Science]]
[[Category:Society]]</text>
    </revision>
  </page>
  <page>
    <title>Turbine</title><ns>0</ns><id>51</id>
    <revision><id>10051</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">A '''turbine''' is a machine in which a moving liquid or gas pushes on blades and spins a shaft. Coupled to [[electric generator]]s, turbines make most of the world's [[electricity]]. The word was coined in [[France]] in the 1820s, from the [[Latin]] for a whirling thing.

== Kinds ==
* The [[steam turbine]], developed by [[Charles Parsons]], runs on steam from a boiler.
* The [[water turbine]] is driven by falling water.
* The [[wind turbine]] takes energy from moving air.
* The gas turbine burns fuel, and powers jet aircraft.

[[Category:Turbines]]</text>
    </revision>
  </page>
  <page>
    <title>Wind turbine</title><ns>0</ns><id>52</id>
    <revision><id>10052</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">A '''wind turbine''' is a [[turbine]] that turns the energy of the wind into [[electricity]]. Most have three long blades on a tall tower, driving an [[electric generator|generator]] at the top. They are grouped in wind farms on plains, on [[hill]]s and at sea, where the wind is strong and steady. [[China]] has the most capacity, while [[Denmark]], the home of the maker [[Vestas]], gets about half of its power from wind.

[[Category:Turbines]]
[[Category:Electric power]]</text>
    </revision>
  </page>
  <page>
    <title>Steam turbine</title><ns>0</ns><id>53</id>
    <revision><id>10053</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">A '''steam turbine''' is a [[turbine]] driven by hot steam that expands through rows of blades. [[Charles Parsons]] built the first modern one in the [[United Kingdom]] in 1884, and it soon displaced piston engines in power stations and fast ships. The steam may be raised by burning coal or gas, or by the [[nuclear fission|fission]] of [[uranium]]. Joined to [[electric generator|generators]], steam turbines supply much of the world's [[electricity]]. [[Siemens]] began building them in the 1920s.

[[Category:Turbines]]
[[Category:Electric power]]</text>
    </revision>
  </page>
  <page>
    <title>Water turbine</title><ns>0</ns><id>54</id>
    <revision><id>10054</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">A '''water turbine''' is a [[turbine]] turned by flowing or falling water, a descendant of the water wheel. It usually sits below a dam or a [[mountain]] lake and drives an [[electric generator]]. Such machines make most of the [[electricity]] of [[Norway]] and more than half that of [[Canada]]. Large ones work at Aswan on the [[Nile]] and at the Three Gorges Dam in [[China]]. They turn more slowly than [[steam turbine]]s.

[[Category:Turbines]]
[[Category:Electric power]]</text>
    </revision>
  </page>
  <page>
    <title>Electricity</title><ns>0</ns><id>55</id>
    <revision><id>10055</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Electricity''' is the set of effects caused by electric charge, at rest or flowing as a current. In 1831 [[Michael Faraday]] found that a moving magnet produces a current, the principle of the [[electric generator]], and [[James Clerk Maxwell]] later gave [[physics]] a full theory of [[electromagnetism]]. Power stations mostly turn their generators with [[steam turbine|steam]], [[water turbine|water]], gas or [[wind turbine]]s, while solar cells draw power directly from the light of the [[Sun]].

[[Category:Electric power]]
[[Category:Physics]]</text>
    </revision>
  </page>
  <page>
    <title>Hill</title><ns>0</ns><id>56</id>
    <revision><id>10056</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{for|the physiologist|Archibald Hill}}
A '''hill''' is a piece of land that rises above its surroundings, lower and usually gentler than a [[mountain]]. No single height divides the two, though {{convert|2000|ft|m}} is often used in the [[United Kingdom]]. Hills are easy to defend, and many cities grew on them: [[Rome]] and [[Lisbon]] each claim seven, and the castle of [[Edinburgh]] stands on one. Open hilltops are good sites for [[wind turbine]]s.

[[Category:Landforms]]</text>
    </revision>
  </page>
  <page>
    <title>Mountain</title><ns>0</ns><id>57</id>
    <revision><id>10057</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">A '''mountain''' is a steep mass of land that stands far above its surroundings, higher than a [[hill]]. Most are raised by volcanoes or by the collision of plates in the crust of the [[Earth]]. The highest are in the [[Himalayas]] of [[Asia]], home of the [[snow leopard]] and source of the [[Ganges]]. In [[Europe]], the [[Alps]] cover much of [[Switzerland]] and [[Austria]], where their streams drive [[water turbine]]s.

[[Category:Landforms]]</text>
    </revision>
  </page>
  <page>
    <title>Jaguar Cars</title><ns>0</ns><id>58</id>
    <revision><id>10058</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox company
| name = Jaguar Cars
| industry = Cars
| founded = 1922
| hq_location = [[Coventry]]
| parent = [[Tata Motors]]
}}
'''Jaguar Cars''', usually called '''Jaguar''', is a maker of luxury and sports cars based in [[Coventry]] in the [[United Kingdom]]. It began in 1922 as a builder of motorcycle sidecars and took the name of the [[jaguar]], whose leaping figure is its emblem, in 1945. Its cars won the Le Mans race in [[France]] five times in the 1950s, and its E-Type was unveiled in [[Switzerland]] in 1961. [[Tata Motors]] of [[India]] bought the firm in 2008.

[[Category:Companies]]</text>
    </revision>
  </page>
  <page>
    <title>Marie Curie</title><ns>0</ns><id>59</id>
    <revision><id>10059</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Marie Curie
| birth_date = {{birth date|1867|11|7}}
| birth_place = [[Warsaw]]
| fields = [[Physics]], [[chemistry]]
| alma_mater = [[University of Paris]]
| known_for = [[Radioactivity]], [[polonium]], [[radium]]
}}
'''Marie Curie''' (born '''Maria Skłodowska'''; 7 November 1867 – 4 July 1934) was a Polish and French physicist and chemist. She was born in [[Warsaw]] and moved to [[France]] in 1891 to study [[physics]] at the [[University of Paris]], where she later became the first woman professor.

== Research ==
Following a discovery by [[Henri Becquerel]], she studied [[radioactivity]] with her husband [[Pierre Curie]]. In 1898 they announced two new elements, [[polonium]] and [[radium]].

== Honours ==
She shared the [[Nobel Prize]] in physics in 1903 and won the prize in [[chemistry]] in 1911.&lt;ref&gt;{{cite book |last=Curie |first=Ève |title=Madame Curie |year=1937}}&lt;/ref&gt; Her daughter [[Irène Joliot-Curie]] also became a laureate.

== References ==
{{reflist}}

[[Category:Physicists]]
[[Category:Chemists]]
[[Category:Nobel laureates]]
[[fr:Marie Curie]]</text>
    </revision>
  </page>
  <page>
    <title>Pierre Curie</title><ns>0</ns><id>60</id>
    <revision><id>10060</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Pierre Curie
| birth_date = {{birth date|1859|5|15}}
| birth_place = [[Paris]]
| fields = [[Physics]]
| alma_mater = [[University of Paris]]
| known_for = [[Radioactivity]], piezoelectricity
}}
'''Pierre Curie''' (15 May 1859 – 19 April 1906) was a French physicist. Born in [[Paris]], he studied at the [[University of Paris]] and discovered piezoelectricity with his brother Jacques. He then joined his wife, [[Marie Curie]], in the work on [[radioactivity]] that revealed [[polonium]] and [[radium]]. The couple shared the 1903 [[Nobel Prize]] in [[physics]] with [[Henri Becquerel]]. He was killed by a horse-drawn wagon while crossing a street.

[[Category:Physicists]]
[[Category:Nobel laureates]]
[[fr:Pierre Curie]]</text>
    </revision>
  </page>
  <page>
    <title>Albert Einstein</title><ns>0</ns><id>61</id>
    <revision><id>10061</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Albert Einstein
| birth_date = {{birth date|1879|3|14}}
| birth_place = [[Ulm]]
| fields = [[Physics]]
| alma_mater = [[ETH Zurich]], [[University of Zurich]]
| known_for = [[Theory of relativity]]
}}
'''Albert Einstein''' (14 March 1879 – 18 April 1955) was a German-born physicist who created the [[theory of relativity]]. He was born in [[Ulm]], trained at [[ETH Zurich]] and earned his doctorate from the [[University of Zurich]].

== Career ==
In 1905, while a patent clerk in [[Bern]], he published four papers that changed [[physics]]. [[Max Planck]] helped bring him to [[Berlin]] in 1914, and he received the [[Nobel Prize]] for 1921 for explaining the photoelectric effect. He debated [[quantum mechanics]] with [[Niels Bohr]] for decades, and left [[Germany]] for the [[United States]] in 1933.

[[Category:Physicists]]
[[Category:Nobel laureates]]
[[fr:Albert Einstein]]</text>
    </revision>
  </page>
  <page>
    <title>Ada Lovelace</title><ns>0</ns><id>62</id>
    <revision><id>10062</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Ada Lovelace
| birth_date = {{birth date|1815|12|10}}
| birth_place = [[London]]
| fields = [[Mathematics]]
| known_for = Notes on the [[Analytical Engine]]
}}
'''Ada Lovelace''' (10 December 1815 – 27 November 1852) was an English mathematician and writer. She was born in [[London]], the daughter of the poet Lord Byron, and learned [[mathematics]] from private tutors. In 1843 she published notes on the [[Analytical Engine]] of [[Charles Babbage]], with a table of steps often called the first computer program. She saw that such a machine might handle music as well as numbers. [[Alan Turing]] discussed her views a century later, at the dawn of [[computer science]].

[[Category:Mathematicians]]
[[Category:Computer pioneers]]</text>
    </revision>
  </page>
  <page>
    <title>Alan Turing</title><ns>0</ns><id>63</id>
    <revision><id>10063</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Alan Turing
| birth_date = {{birth date|1912|6|23}}
| birth_place = [[London]]
| fields = [[Mathematics]], [[computer science]]
| alma_mater = [[University of Cambridge]], [[Princeton University]]
| known_for = Turing machine
}}
'''Alan Turing''' (23 June 1912 – 7 June 1954) was an English mathematician and a founder of [[computer science]]. Born in [[London]], he studied [[mathematics]] at the [[University of Cambridge]] and took his doctorate at [[Princeton University]], where he knew [[John von Neumann]].

== Work ==
In 1936 he described the abstract computer now called the Turing machine.&lt;ref&gt;A. M. Turing, "On Computable Numbers, with an Application to the Entscheidungsproblem", 1936.&lt;/ref&gt; During [[World War II]] he helped the [[UK]] to break the Enigma cipher of [[Germany]]. His 1950 essay on thinking machines answers an objection raised by [[Ada Lovelace]].

== References ==
{{reflist}}

[[Category:Mathematicians]]
[[Category:Computer pioneers]]
[[fr:Alan Turing]]</text>
    </revision>
  </page>
  <page>
    <title>Oslo</title><ns>0</ns><id>64</id>
    <revision><id>10064</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Oslo
| country = [[Norway]]
| population_total = 710,000
| river = Akerselva
}}
'''Oslo''' is the capital and largest city of [[Norway]], with about 710,000 people. It lies at the head of a fjord, ringed by wooded [[hill]]s and crossed by the Akerselva. After a fire in 1624 it was rebuilt as Christiania, named for the king of [[Denmark]] and Norway, and it took back its old name in 1925. The city is home to the [[University of Oslo]] and was the birthplace of [[Kristian Birkeland]]. The [[Nobel Prize|Nobel Peace Prize]] is presented here, and the other prizes in [[Stockholm]].

[[Category:Capitals]]
[[Category:Cities in Europe]]
[[fr:Oslo]]</text>
    </revision>
  </page>
  <page>
    <title>Norway</title><ns>0</ns><id>65</id>
    <revision><id>10065</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Norway
| capital = [[Oslo]]
| official_languages = Norwegian, Sami
| area_km2 = 385,207
}}
'''Norway''' (''Norge'' in Norwegian) is a kingdom in northern [[Europe]] that borders [[Sweden]], Finland and [[Russia]]. Its capital is [[Oslo]], and its official languages are Norwegian and Sami. Fjords cut deep into its [[mountain]]s from the [[Atlantic Ocean]].

== History and economy ==
Norway was joined to [[Denmark]] until 1814 and then to Sweden until 1905. It exports oil, gas and fish, and makes most of its own [[electricity]] with [[water turbine]]s. Its oldest university is the [[University of Oslo]].

[[Category:Countries in Europe]]
[[fr:Norvège]]</text>
    </revision>
  </page>
  <page>
    <title>Paris</title><ns>0</ns><id>66</id>
    <revision><id>10066</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Paris
| country = [[France]]
| population_total = 2,100,000
| river = [[Seine]]
}}
[[File:Seine in Paris.jpg|thumb|upright|Bridges over the [[Seine]]]]
'''Paris''' is the capital and largest city of [[France]], with about 2.1 million people within its limits. It grew from an island in the [[Seine]] and is known for the Louvre and the Eiffel Tower. Trains run to [[London]] through a tunnel under the sea.

== Science ==
The [[University of Paris]] drew scholars from all over [[Europe]], and the [[École normale supérieure]] has trained many researchers. [[Antoine Lavoisier]], [[Henri Becquerel]] and [[Pierre Curie]] were born in the city, and [[Marie Curie]] did her life's work there.

[[Category:Capitals]]
[[Category:Cities in Europe]]
[[fr:Paris]]</text>
    </revision>
  </page>
  <page>
    <title>France</title><ns>0</ns><id>67</id>
    <revision><id>10067</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = France
| capital = [[Paris]]
| official_languages = [[French language|French]]
| area_km2 = 643,801
}}
'''France''' is a republic in western [[Europe]], with coasts on the [[Atlantic Ocean]] and the [[Mediterranean Sea]] and several regions overseas. Its capital is [[Paris]], on the [[Seine]], and its official language is [[French language|French]]. Its neighbours include [[Germany]], [[Switzerland]], [[Italy]] and [[Spain]], and the [[Alps]] rise in the south-east. The country is known for its wine and cooking, and makes most of its [[electricity]] from nuclear power.

[[Category:Countries in Europe]]
[[fr:France]]</text>
    </revision>
  </page>
  <page>
    <title>London</title><ns>0</ns><id>68</id>
    <revision><id>10068</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = London
| country = [[United Kingdom]]
| population_total = 8,800,000
| river = [[River Thames]]
}}
'''London''' is the capital and largest city of the [[United Kingdom]], with about 8.8 million people. The Romans founded it on the [[River Thames]], and it became one of the great ports and financial centres of [[Europe]]. Its underground railway, opened in 1863, was the first in the world.

== Science ==
The city is the seat of the [[Royal Society]], [[University College London]] and [[King's College London]]. [[Ada Lovelace]], [[Charles Babbage]], [[Alan Turing]] and [[Rosalind Franklin]] were born there.

[[Category:Capitals]]
[[Category:Cities in Europe]]
[[fr:Londres]]</text>
    </revision>
  </page>
  <page>
    <title>Mercury</title><ns>0</ns><id>69</id>
    <revision><id>10069</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Mercury''' may refer to:
* [[Mercury (planet)]], the planet closest to the Sun
* [[Mercury (element)]], a liquid metal, also called quicksilver
* [[Mercury (mythology)]], the Roman messenger god
* [[Project Mercury]], the first American programme of human spaceflight
{{disambiguation}}
[[fr:Mercure]]</text>
    </revision>
  </page>
  <page>
    <title>Jaguar (disambiguation)</title><ns>0</ns><id>70</id>
    <revision><id>10070</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The '''[[jaguar]]''' is a big cat of the Americas. '''Jaguar''' may also refer to:
* [[Jaguar Cars]], a British car maker
* [[Atari Jaguar]], a video game console
{{disambiguation}}</text>
    </revision>
  </page>
  <page>
    <title>Cambridge (disambiguation)</title><ns>0</ns><id>71</id>
    <revision><id>10071</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''[[Cambridge]]''' is a city in England. The name may also refer to:
* [[Cambridge, Massachusetts]], a city in the United States
* [[University of Cambridge]], the university in the English city
{{disambiguation}}</text>
    </revision>
  </page>
  <page>
    <title>Curie</title><ns>0</ns><id>72</id>
    <revision><id>10072</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Curie''' may refer to:

== People ==
* [[Marie Curie]] (1867–1934), physicist and chemist
* [[Pierre Curie]] (1859–1906), physicist, her husband
* [[Irène Joliot-Curie]] (1897–1956), chemist, their daughter

== Other uses ==
* [[Curie (unit)]], a unit of radioactivity
{{disambiguation}}</text>
    </revision>
  </page>
  <page>
    <title>Georgia</title><ns>0</ns><id>73</id>
    <revision><id>10073</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Georgia''' may refer to:
* [[Georgia (country)]], a country in the Caucasus
* [[Georgia (U.S. state)]], a state in the south-east of the United States
{{disambiguation}}</text>
    </revision>
  </page>
  <page>
    <title>Irène Joliot-Curie</title><ns>0</ns><id>74</id>
    <revision><id>10074</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Irène Joliot-Curie
| birth_date = {{birth date|1897|9|12}}
| birth_place = [[Paris]]
| fields = [[Chemistry]]
| alma_mater = [[University of Paris]]
| known_for = Artificial [[radioactivity]]
}}
'''Irène Joliot-Curie''' (12 September 1897 – 17 March 1956) was a French chemist, born in [[Paris]] to [[Marie Curie|Marie]] and [[Pierre Curie]]. She earned her doctorate at the [[University of Paris]] with a study of the rays of [[polonium]]. In 1934 she and her husband Frédéric produced [[radioactivity]] artificially, for which they shared the [[Nobel Prize]] in [[chemistry]] the next year.

[[Category:Chemists]]
[[Category:Nobel laureates]]</text>
    </revision>
  </page>
  <page>
    <title>Henri Becquerel</title><ns>0</ns><id>75</id>
    <revision><id>10075</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Henri Becquerel
| birth_date = {{birth date|1852|12|15}}
| birth_place = [[Paris]]
| fields = [[Physics]]
| alma_mater = École polytechnique
| known_for = [[Radioactivity]]
}}
'''Henri Becquerel''' (15 December 1852 – 25 August 1908) was a French physicist, born in [[Paris]] and educated at the École polytechnique. In 1896 he noticed that [[uranium]] salts darkened a wrapped photographic plate without any help from the [[Sun]], and so discovered [[radioactivity]]. He shared the 1903 [[Nobel Prize]] in [[physics]] with [[Pierre Curie]] and [[Marie Curie]].

[[Category:Physicists]]
[[Category:Nobel laureates]]</text>
    </revision>
  </page>
  <page>
    <title>Antoine Lavoisier</title><ns>0</ns><id>76</id>
    <revision><id>10076</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Antoine Lavoisier
| birth_date = {{birth date|1743|8|26}}
| birth_place = [[Paris]]
| fields = [[Chemistry]]
| alma_mater = [[University of Paris]]
| known_for = Role of [[oxygen]] in burning
}}
'''Antoine Lavoisier''' (26 August 1743 – 8 May 1794) was a founder of modern [[chemistry]]. Born in [[Paris]], he studied law at the [[University of Paris]] before turning to science. By heating [[Mercury (element)|mercury]] in a closed vessel he showed that air holds a gas, [[oxygen]], that combines with what burns. He also named [[hydrogen]] and drew up a list of [[chemical element]]s. He was guillotined during the revolution in [[France]].

[[Category:Chemists]]</text>
    </revision>
  </page>
  <page>
    <title>Charles Babbage</title><ns>0</ns><id>77</id>
    <revision><id>10077</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Charles Babbage
| birth_date = {{birth date|1791|12|26}}
| birth_place = [[London]]
| fields = [[Mathematics]]
| alma_mater = [[University of Cambridge]]
| known_for = [[Analytical Engine]]
}}
'''Charles Babbage''' (26 December 1791 – 18 October 1871) was an English mathematician and inventor. He was born in [[London]] and studied at the [[University of Cambridge]], where he later held the chair of [[mathematics]] that had been [[Isaac Newton]]'s. His [[Analytical Engine]], never finished, was a design for a programmable mechanical computer. [[Ada Lovelace]] described it in print, and both are seen as forerunners of [[computer science]].

[[Category:Mathematicians]]
[[Category:Computer pioneers]]
[[Category:Engineers]]</text>
    </revision>
  </page>
  <page>
    <title>Isaac Newton</title><ns>0</ns><id>78</id>
    <revision><id>10078</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Isaac Newton
| birth_date = {{birth date|1643|1|4}}
| birth_place = Woolsthorpe
| fields = [[Physics]], [[mathematics]]
| alma_mater = [[University of Cambridge]]
| known_for = Laws of motion, [[gravity]]
}}
'''Isaac Newton''' (1643–1727) was an English physicist and mathematician. Born at Woolsthorpe, he studied and then taught at the [[University of Cambridge]]. His ''Principia'' of 1687 showed that one law of [[gravity]] governs falling bodies, the [[Moon]] and the [[planet]]s, and it ruled [[physics]] until [[Albert Einstein|Einstein]]. He also gave calculus to [[mathematics]], built a reflecting [[telescope]] and led the [[Royal Society]] in [[London]].

[[Category:Physicists]]
[[Category:Mathematicians]]</text>
    </revision>
  </page>
  <page>
    <title>Charles Darwin</title><ns>0</ns><id>79</id>
    <revision><id>10079</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Charles Darwin
| birth_date = {{birth date|1809|2|12}}
| birth_place = Shrewsbury
| fields = [[Biology]], geology
| alma_mater = [[University of Edinburgh]], [[University of Cambridge]]
| known_for = [[Evolution]] by natural selection
}}
'''Charles Darwin''' (12 February 1809 – 19 April 1882) was an English naturalist, born in Shrewsbury. He gave up medicine at the [[University of Edinburgh]] and took a degree at the [[University of Cambridge]]. A five-year voyage on the ''Beagle'', which called at [[Brazil]] and [[New Zealand]], set him thinking about how species change. His book of 1859 on [[natural selection]] became the foundation of modern [[biology]].&lt;ref&gt;C. Darwin, ''On the Origin of Species'', 1859.&lt;/ref&gt;

== References ==
{{reflist}}

[[Category:Biologists]]</text>
    </revision>
  </page>
  <page>
    <title>Michael Faraday</title><ns>0</ns><id>80</id>
    <revision><id>10080</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Michael Faraday
| birth_date = {{birth date|1791|9|22}}
| birth_place = Newington Butts
| fields = [[Physics]], [[chemistry]]
| known_for = Electromagnetic induction
}}
'''Michael Faraday''' (22 September 1791 – 25 August 1867) was an English experimenter in [[physics]] and [[chemistry]]. He was born at Newington Butts, now part of [[London]], and taught himself science while apprenticed to a bookbinder. In 1831 he found how to make [[electricity]] from a moving magnet and built the first [[electric generator]]. [[James Clerk Maxwell]] turned his idea of lines of force into the theory of [[electromagnetism]].

[[Category:Physicists]]
[[Category:Chemists]]</text>
    </revision>
  </page>
  <page>
    <title>James Clerk Maxwell</title><ns>0</ns><id>81</id>
    <revision><id>10081</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = James Clerk Maxwell
| birth_date = {{birth date|1831|6|13}}
| birth_place = [[Edinburgh]]
| fields = [[Physics]]
| alma_mater = [[University of Edinburgh]], [[University of Cambridge]]
| known_for = [[Electromagnetism]]
}}
'''James Clerk Maxwell''' (13 June 1831 – 5 November 1879) was a Scottish physicist. Born in [[Edinburgh]], he studied at the [[University of Edinburgh]] and the [[University of Cambridge]]. While a professor at [[King's College London]] he built on the experiments of [[Michael Faraday]] to unite [[electricity]], magnetism and light in one theory, [[electromagnetism]]. His equations led [[Einstein]] towards [[Theory of relativity|relativity]] and remain central to [[physics]].

[[Category:Physicists]]</text>
    </revision>
  </page>
  <page>
    <title>Rosalind Franklin</title><ns>0</ns><id>82</id>
    <revision><id>10082</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Rosalind Franklin
| birth_date = {{birth date|1920|7|25}}
| birth_place = [[London]]
| fields = [[Chemistry]]
| alma_mater = [[University of Cambridge]]
| known_for = Structure of [[DNA]]
}}
'''Rosalind Franklin''' (25 July 1920 – 16 April 1958) was an English chemist. She was born in [[London]], studied [[chemistry]] at the [[University of Cambridge]] and mastered X-ray methods in [[Paris]]. At [[King's College London]] she and her student Raymond Gosling took the photographs of [[DNA]] that helped to reveal the double helix, a turning point in [[biology]]. She died four years before a [[Nobel Prize]] was given for that structure.

[[Category:Chemists]]
[[Category:Biologists]]</text>
    </revision>
  </page>
  <page>
    <title>Stephen Hawking</title><ns>0</ns><id>83</id>
    <revision><id>10083</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Stephen Hawking
| birth_date = {{birth date|1942|1|8}}
| birth_place = [[Oxford]]
| fields = [[Physics]]
| alma_mater = [[University of Oxford]], [[University of Cambridge]]
| known_for = Hawking radiation
}}
'''Stephen Hawking''' (8 January 1942 – 14 March 2018) was an English physicist. Born in [[Oxford]], he read [[physics]] at the [[University of Oxford]] and took his doctorate at the [[University of Cambridge]]. By combining [[general relativity]] with [[quantum mechanics]], he predicted that black holes give off radiation. He worked in [[Cambridge]] for half a century despite motor neurone disease, and held the chair once held by [[Isaac Newton|Newton]].

[[Category:Physicists]]</text>
    </revision>
  </page>
  <page>
    <title>Archibald Hill</title><ns>0</ns><id>84</id>
    <revision><id>10084</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Archibald Hill
| birth_date = {{birth date|1886|9|26}}
| birth_place = [[Bristol]]
| fields = Physiology
| alma_mater = [[University of Cambridge]]
| known_for = Heat production in muscle
}}
'''Archibald Hill''' (26 September 1886 – 3 June 1977), known as '''A. V. Hill''', was an English physiologist. Born in [[Bristol]], he studied [[mathematics]] at the [[University of Cambridge]] and then brought the methods of [[physics]] to [[biology]]. Hill shared the [[Nobel Prize]] in medicine for 1922 for measuring the heat that muscles produce. He studied how runners use [[oxygen]], and was long a professor at [[University College London]].

[[Category:Biologists]]
[[Category:Nobel laureates]]</text>
    </revision>
  </page>
  <page>
    <title>Charles Parsons</title><ns>0</ns><id>85</id>
    <revision><id>10085</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Charles Parsons
| birth_date = {{birth date|1854|6|13}}
| birth_place = [[London]]
| fields = Engineering
| alma_mater = [[University of Cambridge]]
| known_for = [[Steam turbine]]
}}
'''Charles Parsons''' (13 June 1854 – 11 February 1931) was an Anglo-Irish engineer. He was born in [[London]], the son of an earl devoted to [[astronomy]], and studied [[mathematics]] at the [[University of Cambridge]]. In 1884 he built a [[steam turbine]] and used it to make [[electricity]]. His boat ''Turbinia'' astonished a naval review in 1897 with its speed, and the navy of the [[United Kingdom]] soon adopted the [[Steam turbine|turbine]].

[[Category:Engineers]]</text>
    </revision>
  </page>
  <page>
    <title>Ernest Rutherford</title><ns>0</ns><id>86</id>
    <revision><id>10086</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Ernest Rutherford
| birth_date = {{birth date|1871|8|30}}
| birth_place = Brightwater
| fields = [[Physics]]
| alma_mater = University of New Zealand, [[University of Cambridge]]
| known_for = Nucleus of the [[atom]]
}}
'''Ernest Rutherford''' (30 August 1871 – 19 October 1937) was a physicist born at Brightwater in [[New Zealand]]. After the University of New Zealand he went to the [[University of Cambridge]]. His work on [[radioactivity]], much of it done in [[Canada]], won him the 1908 [[Nobel Prize]] in [[chemistry]]. In 1911 he deduced from experiments with [[gold]] foil that the [[atom]] has a nucleus, a result in [[physics]] on which [[Niels Bohr]] soon built.

[[Category:Physicists]]
[[Category:Nobel laureates]]</text>
    </revision>
  </page>
  <page>
    <title>Galileo Galilei</title><ns>0</ns><id>87</id>
    <revision><id>10087</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Galileo Galilei
| birth_date = {{birth date|1564|2|15}}
| birth_place = [[Pisa]]
| fields = [[Astronomy]], [[physics]]
| alma_mater = [[University of Pisa]]
| known_for = Moons of [[Jupiter]]
}}
'''Galileo Galilei''' (15 February 1564 – 8 January 1642) was an Italian pioneer of [[physics]] and [[astronomy]]. He was born in [[Pisa]] and studied at the [[University of Pisa]]. With a [[telescope]] he saw mountains on the [[Moon]], four moons of [[Jupiter]] and the phases of [[Venus]]. For defending the view of [[Copernicus]] that the [[Earth]] goes round the [[Sun]], he was tried in [[Rome]] in 1633.

[[Category:Astronomers]]
[[Category:Physicists]]</text>
    </revision>
  </page>
  <page>
    <title>Enrico Fermi</title><ns>0</ns><id>88</id>
    <revision><id>10088</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Enrico Fermi
| birth_date = {{birth date|1901|9|29}}
| birth_place = [[Rome]]
| fields = [[Physics]]
| alma_mater = [[University of Pisa]]
| known_for = First nuclear reactor
}}
'''Enrico Fermi''' (29 September 1901 – 28 November 1954) was an Italian and American physicist. Born in [[Rome]], he studied [[physics]] at the [[University of Pisa]] and its Scuola Normale. His work on [[radioactivity]] caused by neutrons won the 1938 [[Nobel Prize]], and he used the trip to [[Stockholm]] to leave [[Italy]] for the [[United States]]. In 1942 his team started the first nuclear reactor, built of [[uranium]] and graphite.

[[Category:Physicists]]
[[Category:Nobel laureates]]</text>
    </revision>
  </page>
  <page>
    <title>Nicolaus Copernicus</title><ns>0</ns><id>89</id>
    <revision><id>10089</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Nicolaus Copernicus
| birth_date = {{birth date|1473|2|19}}
| birth_place = Toruń
| fields = [[Astronomy]]
| alma_mater = [[Jagiellonian University]]
| known_for = Sun-centred model of the planets
}}
'''Nicolaus Copernicus''' (19 February 1473 – 24 May 1543) was an astronomer and church official, born in Toruń in [[Poland]]. He studied at what is now the [[Jagiellonian University]] in [[Kraków]], and then in [[Italy]]. His great book on [[astronomy]] set the [[Sun]] at the centre, with [[Mercury (planet)|Mercury]], [[Venus]], the [[Earth]] and the other [[planet]]s moving around it. [[Galileo]] later became its best-known defender.

[[Category:Astronomers]]</text>
    </revision>
  </page>
  <page>
    <title>Niels Bohr</title><ns>0</ns><id>90</id>
    <revision><id>10090</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Niels Bohr
| birth_date = {{birth date|1885|10|7}}
| birth_place = [[Copenhagen]]
| fields = [[Physics]]
| alma_mater = [[University of Copenhagen]]
| known_for = Model of the [[atom]]
}}
'''Niels Bohr''' (7 October 1885 – 18 November 1962) was a Danish physicist. Born in [[Copenhagen]], he studied at the [[University of Copenhagen]] and worked with [[Ernest Rutherford]]. His 1913 model of the [[atom]] explained the spectrum of [[hydrogen]] and earned the 1922 [[Nobel Prize]] in [[physics]]. His institute made [[Denmark]] a centre of [[quantum mechanics]], whose meaning he argued over with [[Albert Einstein]].

[[Category:Physicists]]
[[Category:Nobel laureates]]</text>
    </revision>
  </page>
  <page>
    <title>Lise Meitner</title><ns>0</ns><id>91</id>
    <revision><id>10091</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Lise Meitner
| birth_date = {{birth date|1878|11|7}}
| birth_place = [[Vienna]]
| fields = [[Physics]]
| alma_mater = [[University of Vienna]]
| known_for = [[Nuclear fission]]
}}
'''Lise Meitner''' (7 November 1878 – 27 October 1968) was an Austrian and Swedish physicist. Born in [[Vienna]], she earned a doctorate in [[physics]] at the [[University of Vienna]]. She was an assistant to [[Max Planck]] and studied [[radioactivity]] in [[Berlin]] for thirty years. After fleeing to [[Sweden]] in 1938, she and Otto Frisch explained the [[nuclear fission]] of [[uranium]]. The [[Nobel Prize]] for the discovery went to her colleague Otto Hahn alone.

[[Category:Physicists]]</text>
    </revision>
  </page>
  <page>
    <title>Erwin Schrödinger</title><ns>0</ns><id>92</id>
    <revision><id>10092</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Erwin Schrödinger
| birth_date = {{birth date|1887|8|12}}
| birth_place = [[Vienna]]
| fields = [[Physics]]
| alma_mater = [[University of Vienna]]
| known_for = Wave equation of [[quantum mechanics]]
}}
'''Erwin Schrödinger''' (12 August 1887 – 4 January 1961) was an Austrian physicist, born in [[Vienna]] and educated at the [[University of Vienna]]. In 1926, while at the [[University of Zurich]], he published the wave equation of [[quantum mechanics]]. He succeeded [[Max Planck]] in [[Berlin]] and shared the 1933 [[Nobel Prize]] in [[physics]]. His puzzle of a [[cat]] both alive and dead grew out of letters with [[Einstein]].

[[Category:Physicists]]
[[Category:Nobel laureates]]</text>
    </revision>
  </page>
  <page>
    <title>Max Planck</title><ns>0</ns><id>93</id>
    <revision><id>10093</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Max Planck
| birth_date = {{birth date|1858|4|23}}
| birth_place = Kiel
| fields = [[Physics]]
| alma_mater = University of Munich
| known_for = Energy quanta
}}
'''Max Planck''' (23 April 1858 – 4 October 1947) was a German physicist. Born in Kiel, he studied at the University of Munich and taught for nearly forty years at the [[University of Berlin]]. In 1900 he proposed that energy is exchanged in small packets, the first step to [[quantum mechanics]], and he won the [[Nobel Prize]] in [[physics]] for 1918. He was an early supporter of [[Albert Einstein]] and the [[theory of relativity]]. He died in [[Göttingen]].

[[Category:Physicists]]
[[Category:Nobel laureates]]</text>
    </revision>
  </page>
  <page>
    <title>Dmitri Mendeleev</title><ns>0</ns><id>94</id>
    <revision><id>10094</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Dmitri Mendeleev
| birth_date = {{birth date|1834|2|8}}
| birth_place = Near Tobolsk
| fields = [[Chemistry]]
| alma_mater = Main Pedagogical Institute
| known_for = [[Periodic table]]
}}
'''Dmitri Mendeleev''' (8 February 1834 – 2 February 1907) was a chemist born near Tobolsk, in the Siberian part of [[Russia]]. He trained at the Main Pedagogical Institute in [[Saint Petersburg]] and taught [[chemistry]] at [[Saint Petersburg State University]]. His [[periodic table]] of 1869 let him predict several unknown [[chemical element]]s, among them gallium and germanium. He was nominated for the [[Nobel Prize]] but never won it.

[[Category:Chemists]]</text>
    </revision>
  </page>
  <page>
    <title>Carl Linnaeus</title><ns>0</ns><id>95</id>
    <revision><id>10095</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Carl Linnaeus
| birth_date = {{birth date|1707|5|23}}
| birth_place = Råshult
| fields = [[Biology]]
| alma_mater = [[Uppsala University]]
| known_for = Two-part names of species
}}
'''Carl Linnaeus''' (23 May 1707 – 10 January 1778) was a naturalist born at Råshult in [[Sweden]]. He studied and later taught at [[Uppsala University]], and took his medical degree in the [[Netherlands]]. He gave [[biology]] its practice of naming each species with two [[Latin]] words. In 1758 he named the class of [[mammal]]s and placed the [[lion]], the [[tiger]], the [[leopard]], the [[jaguar]] and the [[cat]] in a single genus.

[[Category:Biologists]]</text>
    </revision>
  </page>
  <page>
    <title>Kristian Birkeland</title><ns>0</ns><id>96</id>
    <revision><id>10096</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Kristian Birkeland
| birth_date = {{birth date|1867|12|13}}
| birth_place = [[Oslo]]
| fields = [[Physics]]
| alma_mater = [[University of Oslo]]
| known_for = Theory of the aurora
}}
'''Kristian Birkeland''' (13 December 1867 – 15 June 1917) was a Norwegian physicist. He was born in [[Oslo]], then called Christiania, and studied and taught [[physics]] at what is now the [[University of Oslo]]. After expeditions to the far north of [[Norway]], he argued that the aurora is caused by charged particles from the [[Sun]], steered by the magnetism of the [[Earth]]. He also used [[electricity]] to make fertiliser from air. He died in [[Tokyo]].

[[Category:Physicists]]</text>
    </revision>
  </page>
  <page>
    <title>John von Neumann</title><ns>0</ns><id>97</id>
    <revision><id>10097</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = John von Neumann
| birth_date = {{birth date|1903|12|28}}
| birth_place = [[Budapest]]
| fields = [[Mathematics]], [[computer science]]
| alma_mater = [[Eötvös Loránd University]], [[ETH Zurich]]
| known_for = Game theory, stored-program computer
}}
'''John von Neumann''' (28 December 1903 – 8 February 1957) was a Hungarian and American mathematician, born in [[Budapest]]. He earned a doctorate in [[mathematics]] at what is now [[Eötvös Loránd University]] and a diploma in chemical engineering at [[ETH Zurich]]. In 1930 he went to [[Princeton University]] in the [[United States]]. He put [[quantum mechanics]] on a rigorous footing, founded game theory and, like [[Alan Turing]], shaped early [[computer science]].

[[Category:Mathematicians]]
[[Category:Computer pioneers]]</text>
    </revision>
  </page>
  <page>
    <title>Sofya Kovalevskaya</title><ns>0</ns><id>98</id>
    <revision><id>10098</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Sofya Kovalevskaya
| birth_date = {{birth date|1850|1|15}}
| birth_place = [[Moscow]]
| fields = [[Mathematics]]
| alma_mater = [[University of Göttingen]]
| known_for = Work on differential equations
}}
'''Sofya Kovalevskaya''' (15 January 1850 – 10 February 1891) was a Russian mathematician, born in [[Moscow]]. As universities in [[Russia]] did not admit women, she studied in Heidelberg and privately in [[Berlin]]. The [[University of Göttingen]] awarded her a doctorate in [[mathematics]] in 1874, for work on differential equations and the rings of [[Saturn]]. She became a full professor in [[Stockholm]] in 1889.

[[Category:Mathematicians]]</text>
    </revision>
  </page>
  <page>
    <title>Hideki Yukawa</title><ns>0</ns><id>99</id>
    <revision><id>10099</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Hideki Yukawa
| birth_date = {{birth date|1907|1|23}}
| birth_place = [[Tokyo]]
| fields = [[Physics]]
| alma_mater = Kyoto University
| known_for = Prediction of the meson
}}
'''Hideki Yukawa''' (23 January 1907 – 8 September 1981) was a Japanese physicist, born in [[Tokyo]] and educated at Kyoto University. In 1935 he used [[quantum mechanics]] to predict a particle, the meson, that binds the nucleus of the [[atom]]. His 1949 award in [[physics]] was the first [[Nobel Prize]] for [[Japan]]. In 1955 he joined [[Albert Einstein]] in signing a manifesto against nuclear weapons.

[[Category:Physicists]]
[[Category:Nobel laureates]]</text>
    </revision>
  </page>
  <page>
    <title>Richard Feynman</title><ns>0</ns><id>100</id>
    <revision><id>10100</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Richard Feynman
| birth_date = {{birth date|1918|5|11}}
| birth_place = [[New York City]]
| fields = [[Physics]]
| alma_mater = [[Massachusetts Institute of Technology]], [[Princeton University]]
| known_for = Feynman diagrams
}}
'''Richard Feynman''' (11 May 1918 – 15 February 1988) was an American physicist. Born in [[New York City]], he studied at the [[Massachusetts Institute of Technology]] and [[Princeton University]]. During [[World War II]] he worked on the atomic bomb alongside [[Enrico Fermi]]. He shared the 1965 [[Nobel Prize]] for joining [[quantum mechanics]] with [[electromagnetism]], and his lectures on [[physics]] are still widely read.

[[Category:Physicists]]
[[Category:Nobel laureates]]</text>
    </revision>
  </page>
  <page>
    <title>Wangari Maathai</title><ns>0</ns><id>101</id>
    <revision><id>10101</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox scientist
| name = Wangari Maathai
| birth_date = {{birth date|1940|4|1}}
| birth_place = Ihithe
| fields = [[Biology]]
| alma_mater = [[University of Nairobi]]
| known_for = Green Belt Movement
}}
'''Wangari Maathai''' (1 April 1940 – 25 September 2011) was a biologist and campaigner, born in the village of Ihithe in [[Kenya]]. She studied [[biology]] in the [[United States]] and earned a doctorate at the [[University of Nairobi]]. Her Green Belt Movement, begun in [[Nairobi]] in 1977, has planted millions of trees. In 2004 she went to [[Oslo]] as the first woman from [[Africa]] to receive the [[Nobel Prize|Nobel Peace Prize]].

[[Category:Biologists]]
[[Category:Nobel laureates]]</text>
    </revision>
  </page>
  <page>
    <title>Berlin</title><ns>0</ns><id>102</id>
    <revision><id>10102</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Berlin
| country = [[Germany]]
| population_total = 3,700,000
| river = Spree
}}
'''Berlin''' is the capital and largest city of [[Germany]], with about 3.7 million people, and stands on the Spree. It was divided after [[World War II]], and a wall ran through it from 1961 to 1989. Early in the twentieth century it was a world centre of [[physics]], where [[Max Planck]], [[Albert Einstein]] and [[Lise Meitner]] all worked. It is home to the [[Humboldt University of Berlin]], and [[Siemens]] was founded there.

[[Category:Capitals]]
[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Warsaw</title><ns>0</ns><id>103</id>
    <revision><id>10103</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Warsaw
| country = [[Poland]]
| population_total = 1,860,000
| river = [[Vistula]]
}}
'''Warsaw''' is the capital and largest city of [[Poland]], on the [[Vistula]]. The royal court moved there from [[Kraków]] around 1600. Most of the city was destroyed in [[World War II]], and its old town was rebuilt with the help of old paintings. [[Maria Skłodowska]] was born there in 1867, when it was ruled by [[Russia]]. It is the seat of the [[University of Warsaw]].

[[Category:Capitals]]
[[Category:Cities in Europe]]
[[fr:Varsovie]]</text>
    </revision>
  </page>
  <page>
    <title>Rome</title><ns>0</ns><id>104</id>
    <revision><id>10104</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Rome
| country = [[Italy]]
| population_total = 2,750,000
| river = [[Tiber]]
}}
'''Rome''' is the capital and largest city of [[Italy]]. It grew on seven [[hill]]s beside the [[Tiber]] and came to rule the whole [[Mediterranean Sea]], spreading [[Latin]] across much of [[Europe]]. According to [[Roman mythology]] it was founded by Romulus, and it had temples to [[Mercury (mythology)|Mercury]] and [[Venus (mythology)|Venus]]. The city surrounds the Vatican, and was the birthplace of [[Enrico Fermi]].

[[Category:Capitals]]
[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Bern</title><ns>0</ns><id>105</id>
    <revision><id>10105</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Bern
| country = [[Switzerland]]
| population_total = 135,000
| river = Aare
}}
'''Bern''' is the seat of the federal government of [[Switzerland]]. Its arcaded old town fills a bend of the Aare, a tributary of the [[Rhine]], within sight of the [[Alps]]. It is much smaller than [[Zürich]], and most of its people speak [[German language|German]]. [[Albert Einstein]] worked in its patent office from 1902 to 1909, and wrote his first paper on the [[theory of relativity]] there.

[[Category:Capitals]]
[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Zurich</title><ns>0</ns><id>106</id>
    <revision><id>10106</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Zurich
| country = [[Switzerland]]
| population_total = 430,000
| river = Limmat
}}
'''Zurich''' is the largest city of [[Switzerland]], though the government sits in [[Bern]]. It lies where the Limmat flows out of a long lake, north of the [[Alps]], and is a leading centre of banking in [[Europe]]. [[ETH Zurich]] and the [[University of Zurich]] stand side by side above the old town. [[Albert Einstein]] and [[Erwin Schrödinger]] both taught in the city.

[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Vienna</title><ns>0</ns><id>107</id>
    <revision><id>10107</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Vienna
| country = [[Austria]]
| population_total = 2,000,000
| river = [[Danube]]
}}
'''Vienna''' is the capital and largest city of [[Austria]], on the [[Danube]] at the eastern end of the [[Alps]]. For centuries it was the seat of the Habsburgs, whose lands included [[Prague]] and [[Budapest]], and it was home to Mozart and Beethoven. The physicists [[Lise Meitner]] and [[Erwin Schrödinger]] were both born there and studied at the [[University of Vienna]].

[[Category:Capitals]]
[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Stockholm</title><ns>0</ns><id>108</id>
    <revision><id>10108</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Stockholm
| country = [[Sweden]]
| population_total = 990,000
| river = Norrström
}}
'''Stockholm''' is the capital and largest city of [[Sweden]]. It is built on islands where Lake Mälaren drains through the Norrström towards the [[Baltic Sea]]. Each December it hosts the [[Nobel Prize]] ceremony, except for the peace prize, which is given in [[Oslo]]. [[Sofya Kovalevskaya]] taught [[mathematics]] in the city, and [[Lise Meitner]] worked there after fleeing [[Germany]].

[[Category:Capitals]]
[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Copenhagen</title><ns>0</ns><id>109</id>
    <revision><id>10109</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Copenhagen
| country = [[Denmark]]
| population_total = 660,000
}}
'''Copenhagen''' is the capital and largest city of [[Denmark]]. It lies on a strait at the entrance to the [[Baltic Sea]], and a bridge and tunnel join it to [[Sweden]]. The city is known for its cyclists and for the row of [[wind turbine]]s off its harbour. [[Niels Bohr]] was born there, and his institute at the [[University of Copenhagen]] helped to create [[quantum mechanics]].

[[Category:Capitals]]
[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Amsterdam</title><ns>0</ns><id>110</id>
    <revision><id>10110</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Amsterdam
| country = [[Netherlands]]
| population_total = 930,000
| river = Amstel
}}
'''Amsterdam''' is the capital and largest city of the [[Netherlands]], although the government sits in The Hague. It takes its name from a dam on the Amstel. In the seventeenth century its trade with [[Asia]] and the [[Baltic Sea]] made it one of the richest ports in [[Europe]], and its rings of canals date from then. Another canal links it to the [[Rhine]], and trains run to [[Paris]], [[London]] and [[Berlin]].

[[Category:Capitals]]
[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Moscow</title><ns>0</ns><id>111</id>
    <revision><id>10111</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Moscow
| country = [[Russia]]
| population_total = 13,000,000
| river = Moskva
}}
'''Moscow''' is the capital of [[Russia]] and one of the largest cities in [[Europe]], with about 13 million people. It grew around the Kremlin, a fortress on the Moskva. The government moved to [[Saint Petersburg]] in 1712 and came back in 1918. An army from [[France]] occupied the city in 1812, but that of [[Germany]] failed to take it in [[World War II]]. [[Sofya Kovalevskaya]] was born there.

[[Category:Capitals]]
[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Saint Petersburg</title><ns>0</ns><id>112</id>
    <revision><id>10112</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Saint Petersburg
| country = [[Russia]]
| population_total = 5,600,000
| river = Neva
}}
'''Saint Petersburg''' is the second city of [[Russia]], after [[Moscow]]. Peter the Great founded it in 1703 where the Neva enters the [[Baltic Sea]], and it was the capital for two centuries. Under the name Leningrad it endured a long siege in [[World War II]]. [[Dmitri Mendeleev]] drew up the [[periodic table]] while teaching at [[Saint Petersburg State University]].

[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Washington, D.C.</title><ns>0</ns><id>113</id>
    <revision><id>10113</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Washington, D.C.
| country = [[United States]]
| population_total = 690,000
| river = Potomac
}}
'''Washington, D.C.''' is the capital of the [[United States]]. It was laid out on the Potomac in the 1790s, to a plan by an engineer born in [[France]], and belongs to no state. Congress meets on Capitol [[Hill]]. Troops of the [[United Kingdom]] burned its public buildings in 1814, and its famous cherry trees were a gift from [[Tokyo]] in 1912. It is far smaller than [[New York City]].

[[Category:Capitals]]</text>
    </revision>
  </page>
  <page>
    <title>Budapest</title><ns>0</ns><id>114</id>
    <revision><id>10114</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Budapest
| country = [[Hungary]]
| population_total = 1,690,000
| river = [[Danube]]
}}
'''Budapest''' is the capital and largest city of [[Hungary]]. It was formed in 1873 by joining Buda and Óbuda, by the [[hill]]s west of the [[Danube]], with Pest on the flat eastern bank. Downstream from [[Vienna]], it is known for its hot baths and for one of the oldest underground railways in [[Europe]]. [[John von Neumann]] was born in the city, which is home to [[Eötvös Loránd University]].

[[Category:Capitals]]
[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Prague</title><ns>0</ns><id>115</id>
    <revision><id>10115</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Prague
| country = [[Czech Republic]]
| population_total = 1,380,000
| river = Vltava
}}
'''Prague''' is the capital and largest city of the [[Czech Republic]], on the Vltava. Its castle, stone bridge and astronomical clock are among the best-known sights of central [[Europe]]. [[Charles University]] was founded there in 1348. Johannes Kepler worked out the orbit of [[Mars]] in the city, a landmark in [[astronomy]], and [[Albert Einstein]] taught there in 1911 and 1912.

[[Category:Capitals]]
[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Madrid</title><ns>0</ns><id>116</id>
    <revision><id>10116</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Madrid
| country = [[Spain]]
| population_total = 3,400,000
| river = Manzanares
}}
'''Madrid''' is the capital and largest city of [[Spain]]. It stands on the Manzanares, on a high plain below the Guadarrama [[mountain]]s, and is among the highest capitals in [[Europe]]. The royal court settled there in 1561, and from it ruled [[Mexico]] and much of [[South America]]. The river's water flows on, by way of the Tagus, to [[Lisbon]] in [[Portugal]].

[[Category:Capitals]]
[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Lisbon</title><ns>0</ns><id>117</id>
    <revision><id>10117</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Lisbon
| country = [[Portugal]]
| population_total = 550,000
| river = Tagus
}}
'''Lisbon''' is the capital and largest city of [[Portugal]], spread over steep [[hill]]s where the Tagus meets the [[Atlantic Ocean]]. It is the westernmost capital of mainland [[Europe]]. Ships from its harbour sailed round [[Africa]] to [[India]] in 1498 and reached [[Brazil]] in 1500. An earthquake destroyed much of the city in 1755, and its centre was rebuilt on a grid.

[[Category:Capitals]]
[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Tbilisi</title><ns>0</ns><id>118</id>
    <revision><id>10118</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Tbilisi
| country = [[Georgia (country)|Georgia]]
| population_total = 1,250,000
| river = Kura
}}
'''Tbilisi''' is the capital and largest city of [[Georgia (country)|Georgia]]. It lies among [[hill]]s on the Kura, south of the high Caucasus [[mountain]]s, on old trade routes between [[Europe]] and [[Asia]]. Its name comes from the word for warm, after the springs that still feed its baths. In the nineteenth century it was the centre from which [[Russia]] governed the region.

[[Category:Capitals]]</text>
    </revision>
  </page>
  <page>
    <title>Cairo</title><ns>0</ns><id>119</id>
    <revision><id>10119</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Cairo
| country = [[Egypt]]
| population_total = 10,000,000
| river = [[Nile]]
}}
'''Cairo''' is the capital of [[Egypt]] and one of the largest cities in [[Africa]]. It was founded in 969 on the [[Nile]], just above the delta through which the river reaches the [[Mediterranean Sea]]. Across the water at Giza stand the pyramids and [[Cairo University]]. The city's museums hold many ancient treasures, including [[gold]] work and mummies of [[cat]]s.

[[Category:Capitals]]</text>
    </revision>
  </page>
  <page>
    <title>Nairobi</title><ns>0</ns><id>120</id>
    <revision><id>10120</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Nairobi
| country = [[Kenya]]
| population_total = 4,400,000
| river = Nairobi River
}}
'''Nairobi''' is the capital and largest city of [[Kenya]]. It began in 1899 as a railway depot on the Nairobi River, in the highlands of East [[Africa]]. A national park on its edge protects a stretch of [[savanna]] where [[lion]]s, [[leopard]]s and [[zebra]]s live within sight of office towers. [[Wangari Maathai]], who taught at the [[University of Nairobi]], fought to save the city's green spaces.

[[Category:Capitals]]</text>
    </revision>
  </page>
  <page>
    <title>Tokyo</title><ns>0</ns><id>121</id>
    <revision><id>10121</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Tokyo
| country = [[Japan]]
| population_total = 14,000,000
| river = Sumida
}}
'''Tokyo''' is the capital of [[Japan]] and the heart of one of the largest urban areas on [[Earth]]. It stands where the Sumida enters a wide bay, and was called Edo until 1868. The city was rebuilt after an earthquake in 1923 and again after [[World War II]], and in 1964 it held the first Olympic Games in [[Asia]]. It is home to the [[University of Tokyo]] and was the birthplace of [[Hideki Yukawa]].

[[Category:Capitals]]</text>
    </revision>
  </page>
  <page>
    <title>Beijing</title><ns>0</ns><id>122</id>
    <revision><id>10122</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Beijing
| country = [[China]]
| population_total = 21,900,000
| river = Yongding
}}
'''Beijing''' is the capital of [[China]] and one of the largest cities in [[Asia]]. It lies on a plain near the Yongding river, with the Great Wall running through the [[mountain]]s to its north. Emperors ruled from its Forbidden City for five centuries. The city has an observatory from the 1440s, built for court [[astronomy]], and is home to [[Peking University]]. [[Japan]] occupied it from 1937 to 1945.

[[Category:Capitals]]
[[Category:Articles to be expanded]]</text>
    </revision>
  </page>
  <page>
    <title>New Delhi</title><ns>0</ns><id>123</id>
    <revision><id>10123</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = New Delhi
| country = [[India]]
| population_total = 250,000
| river = Yamuna
}}
'''New Delhi''' is the capital of [[India]]. It is a small planned district within Delhi, one of the largest cities in [[Asia]], near the Yamuna, a tributary of the [[Ganges]] that rises in the [[Himalayas]]. Architects from the [[United Kingdom]] laid it out around Raisina [[Hill]], and it was inaugurated in 1931. The Jantar Mantar, a set of huge masonry instruments for [[astronomy]], stands near its centre.

[[Category:Capitals]]
[[Category:Articles to be expanded]]</text>
    </revision>
  </page>
  <page>
    <title>Cambridge</title><ns>0</ns><id>124</id>
    <revision><id>10124</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Cambridge
| country = [[United Kingdom]]
| population_total = 146,000
| river = Cam
}}
{{other uses|Cambridge (disambiguation)}}
'''Cambridge''' is a city on the Cam in the [[United Kingdom]], about {{convert|80|km|mi}} north of [[London]]. The colleges of the [[University of Cambridge]] line the river. [[Isaac Newton]], [[Ernest Rutherford]] and [[Stephen Hawking]] worked in the city, and the structure of [[DNA]] was solved there in 1953. It is an old rival of [[Oxford]], and gave its name to [[Cambridge, Massachusetts]].

[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Cambridge, Massachusetts</title><ns>0</ns><id>125</id>
    <revision><id>10125</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Cambridge, Massachusetts
| country = [[United States]]
| population_total = 118,000
| river = Charles River
}}
'''Cambridge''' is a city in the state of Massachusetts in the [[United States]], facing Boston across the Charles River. It was named in 1638 in honour of [[University of Cambridge|the university]] at [[Cambridge]] in England. As the home of both [[Harvard University]] and [[MIT]], it has drawn many companies that work in [[biology]] and [[computer science]]. [[Richard Feynman]] was a student in the city.

[[Category:Cities]]</text>
    </revision>
  </page>
  <page>
    <title>Oxford</title><ns>0</ns><id>126</id>
    <revision><id>10126</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Oxford
| country = [[United Kingdom]]
| population_total = 162,000
| river = [[River Thames]]
}}
'''Oxford''' is a city in the [[United Kingdom]], on the [[River Thames]] upstream of [[London]]. It began as a Saxon river crossing and is known for the spires of the [[University of Oxford]], and also for making cars. Scholars who left the town after a quarrel in 1209 settled in [[Cambridge]]. [[Stephen Hawking]] was born in Oxford during [[World War II]].

[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Ulm</title><ns>0</ns><id>127</id>
    <revision><id>10127</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Ulm
| country = [[Germany]]
| population_total = 129,000
| river = [[Danube]]
}}
'''Ulm''' is a city on the [[Danube]] in the south of [[Germany]], between Stuttgart and [[Munich]]. It grew rich on cloth in the Middle Ages, and from the spire of its minster, {{convert|161.5|m|ft}} high, the [[Alps]] can be seen on a clear day. Boats once carried its goods downstream to [[Vienna]]. [[Albert Einstein]] was born in the city in 1879.

[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Pisa</title><ns>0</ns><id>128</id>
    <revision><id>10128</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Pisa
| country = [[Italy]]
| population_total = 90,000
| river = Arno
}}
'''Pisa''' is a city in [[Italy]], on the Arno near the coast of Tuscany. In the Middle Ages its fleet was a power in the [[Mediterranean Sea]]. [[Galileo Galilei]] was born there, and a doubtful story has him testing [[gravity]] by dropping weights from its leaning tower. Both he and [[Enrico Fermi]] studied at the [[University of Pisa]]. The city was also home to Fibonacci, famous in [[mathematics]].

[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Edinburgh</title><ns>0</ns><id>129</id>
    <revision><id>10129</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Edinburgh
| country = [[United Kingdom]]
| population_total = 510,000
| river = Water of Leith
}}
'''Edinburgh''' is the capital of Scotland, in the north of the [[United Kingdom]]. It is built around a castle rock and several volcanic [[hill]]s, and the Water of Leith runs through it to the sea. Trains from [[London]] take under five hours. [[James Clerk Maxwell]] was born in the city, and both he and [[Charles Darwin]] attended the [[University of Edinburgh]].

[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Coventry</title><ns>0</ns><id>130</id>
    <revision><id>10130</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox settlement
| name = Coventry
| country = [[United Kingdom]]
| population_total = 345,000
| river = Sherbourne
}}
'''Coventry''' is a city in the [[United Kingdom]], on the small river Sherbourne north-west of [[London]]. It made cloth, then watches and bicycles, and then cars. [[Jaguar Cars|Jaguar]], now owned by [[Tata Motors]], has its headquarters there. Bombers from [[Germany]] destroyed the city's cathedral during [[World War II]], and a new one stands beside the ruins. Frank Whittle, who used a gas [[turbine]] to build a jet engine, was born in Coventry.

[[Category:Cities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>United Kingdom</title><ns>0</ns><id>131</id>
    <revision><id>10131</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = United Kingdom
| capital = [[London]]
| official_languages = [[English language|English]] (de facto)
| area_km2 = 244,376
}}
The '''United Kingdom''' is an island state in north-western [[Europe]], made up of England, Scotland, Wales and Northern Ireland. Its capital is [[London]], on the [[Thames]], and its main language is [[English language|English]]. Other cities include [[Edinburgh]], [[Bristol]], [[Coventry]], [[Oxford]] and [[Cambridge]]. A tunnel joins it to [[France]]. It was the first country to industrialise, and its empire once took in [[India]], [[Canada]] and [[Kenya]].

[[Category:Countries in Europe]]
[[fr:Royaume-Uni]]</text>
    </revision>
  </page>
  <page>
    <title>Germany</title><ns>0</ns><id>132</id>
    <revision><id>10132</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Germany
| capital = [[Berlin]]
| official_languages = [[German language|German]]
| area_km2 = 357,600
}}
'''Germany''' is a federal republic in central [[Europe]] whose nine neighbours include [[France]], [[Poland]], [[Austria]] and [[Denmark]]. Its capital is [[Berlin]] and its official language is [[German language|German]]. The [[Rhine]] and the [[Danube]] are its best-known rivers. Divided after [[World War II]], it was reunited in 1990. It is a great exporter of cars and machines, and the birthplace of [[Albert Einstein]] and [[Max Planck]].

[[Category:Countries in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Poland</title><ns>0</ns><id>133</id>
    <revision><id>10133</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Poland
| capital = [[Warsaw]]
| official_languages = Polish
| area_km2 = 312,696
}}
'''Poland''' is a republic in central [[Europe]], on the [[Baltic Sea]] east of [[Germany]] and north of the [[Czech Republic]]. Its capital is [[Warsaw]] and its official language is Polish. The [[Vistula]] crosses it from south to north, passing the old royal city of [[Kraków]]. [[Nicolaus Copernicus]] and [[Marie Curie]] were born there, and the element [[polonium]] is named after the country.

[[Category:Countries in Europe]]
[[fr:Pologne]]</text>
    </revision>
  </page>
  <page>
    <title>Italy</title><ns>0</ns><id>134</id>
    <revision><id>10134</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Italy
| capital = [[Rome]]
| official_languages = Italian
| area_km2 = 302,070
}}
'''Italy''' is a republic in southern [[Europe]], on a peninsula that reaches from the [[Alps]] into the [[Mediterranean Sea]]. It borders [[France]], [[Switzerland]], [[Austria]] and Slovenia. Its capital is [[Rome]], and its official language is Italian, which descends from [[Latin]]. The Renaissance began in its cities. Its scientists include [[Galileo Galilei]], who was born in [[Pisa]], and [[Enrico Fermi]].

[[Category:Countries in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Switzerland</title><ns>0</ns><id>135</id>
    <revision><id>10135</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Switzerland
| capital = [[Bern]]
| official_languages = [[German language|German]], [[French language|French]], Italian, Romansh
| area_km2 = 41,285
}}
'''Switzerland''' is a landlocked federation in [[Europe]], bordered by [[France]], [[Germany]], [[Austria]], Liechtenstein and [[Italy]]. Its government sits in [[Bern]], and its largest city is [[Zurich]]. Its national languages are [[German language|German]], [[French language|French]], Italian and Romansh. The [[Alps]] cover more than half of the country and give rise to the [[Rhine]]. It is known for its neutrality, its banks and its watches.

[[Category:Countries in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Austria</title><ns>0</ns><id>136</id>
    <revision><id>10136</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Austria
| capital = [[Vienna]]
| official_languages = [[German language|German]]
| area_km2 = 83,879
}}
'''Austria''' is a landlocked republic in central [[Europe]]. Its capital is [[Vienna]], on the [[Danube]], and its official language is [[German language|German]]. The [[Alps]] fill the west and south, towards [[Switzerland]] and [[Italy]], while [[Germany]] and the [[Czech Republic]] lie to the north. Until 1918 it formed a great dual monarchy with [[Hungary]]. Winter sports draw many visitors to its [[mountain]]s.

[[Category:Countries in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Sweden</title><ns>0</ns><id>137</id>
    <revision><id>10137</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Sweden
| capital = [[Stockholm]]
| official_languages = Swedish
| area_km2 = 450,295
}}
'''Sweden''' is a kingdom in northern [[Europe]], between [[Norway]] and the [[Baltic Sea]], with a bridge to [[Denmark]] in the south. Its capital is [[Stockholm]] and its official language is Swedish. Forest covers most of the land, and the far north is rich in [[iron]] ore. It was the home of [[Carl Linnaeus]], who taught in [[Uppsala]], and of the founder of the [[Nobel Prize]].

[[Category:Countries in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Denmark</title><ns>0</ns><id>138</id>
    <revision><id>10138</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Denmark
| capital = [[Copenhagen]]
| official_languages = Danish
| area_km2 = 42,950
}}
'''Denmark''' is a kingdom in northern [[Europe]], made up of a peninsula north of [[Germany]] and hundreds of islands. Its capital is [[Copenhagen]] and its official language is Danish, a close relative of the languages of [[Norway]] and [[Sweden]]. The land is low and windy, and [[wind turbine]]s supply about half of its [[electricity]]. The manufacturer [[Vestas]] is Danish, as was the physicist [[Niels Bohr]].

[[Category:Countries in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Netherlands</title><ns>0</ns><id>139</id>
    <revision><id>10139</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Netherlands
| capital = [[Amsterdam]]
| official_languages = Dutch
| area_km2 = 41,865
}}
The '''Netherlands''' is a low, densely settled country in western [[Europe]], at the mouth of the [[Rhine]] between [[Germany]] and the North Sea. Its capital is [[Amsterdam]] and its official language is Dutch. About a quarter of it lies below sea level, on land once drained by windmills, the forerunners of the [[wind turbine]]. The [[telescope]] first appeared there in 1608. Its oldest university is [[Leiden University]].

[[Category:Countries in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Russia</title><ns>0</ns><id>140</id>
    <revision><id>10140</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Russia
| capital = [[Moscow]]
| official_languages = Russian
| area_km2 = 17,098,246
}}
'''Russia''' is the largest country in the world, stretching from the [[Baltic Sea]] in [[Europe]] across northern [[Asia]] to the Pacific. Its capital is [[Moscow]], its second city is [[Saint Petersburg]], and its official language is Russian. Its many neighbours include [[Norway]], [[Georgia (country)|Georgia]] and [[China]]. Its vast forests shelter [[Wolf|wolves]] and bears and, in the far east, [[tiger]]s and [[leopard]]s.

[[Category:Countries in Europe]]
[[Category:Countries in Asia]]</text>
    </revision>
  </page>
  <page>
    <title>Hungary</title><ns>0</ns><id>141</id>
    <revision><id>10141</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Hungary
| capital = [[Budapest]]
| official_languages = Hungarian
| area_km2 = 93,030
}}
'''Hungary''' is a landlocked republic in central [[Europe]], east of [[Austria]]. Its capital is [[Budapest]] and its official language is Hungarian, which is unrelated to [[German language|German]] or to the Slavic languages around it. The [[Danube]] divides the [[hill]]s of the west from a great plain in the east. The country has a strong tradition in [[mathematics]], which produced [[John von Neumann]].

[[Category:Countries in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Czech Republic</title><ns>0</ns><id>142</id>
    <revision><id>10142</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Czech Republic
| capital = [[Prague]]
| official_languages = Czech
| area_km2 = 78,871
}}
The '''Czech Republic''', or '''Czechia''', is a landlocked country in central [[Europe]], bordered by [[Germany]], [[Poland]], Slovakia and [[Austria]]. Its capital is [[Prague]], the seat of [[Charles University]], and its official language is Czech. It became a separate state when Czechoslovakia split in 1993. The [[uranium]] ore from which [[Marie Curie]] extracted [[radium]] came from its mines at Jáchymov.

[[Category:Countries in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Spain</title><ns>0</ns><id>143</id>
    <revision><id>10143</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Spain
| capital = [[Madrid]]
| official_languages = Spanish
| area_km2 = 505,990
}}
'''Spain''' is a kingdom in south-western [[Europe]], between the [[Atlantic Ocean]] and the [[Mediterranean Sea]]. It borders [[Portugal]] and [[France]], and only a narrow strait parts it from [[Africa]]. Its capital is [[Madrid]] and its official language is Spanish, which its empire carried to [[Mexico]] and [[South America]]. For centuries its mines were the world's greatest source of [[Mercury (element)|mercury]].

[[Category:Countries in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Portugal</title><ns>0</ns><id>144</id>
    <revision><id>10144</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Portugal
| capital = [[Lisbon]]
| official_languages = Portuguese
| area_km2 = 92,225
}}
'''Portugal''' is a republic on the [[Atlantic Ocean]] in south-western [[Europe]], and its only land neighbour is [[Spain]]. Its capital is [[Lisbon]] and its official language is Portuguese. From the fifteenth century its sailors opened sea routes along [[Africa]] to [[India]], [[China]] and [[Japan]], and it ruled [[Brazil]] until 1822. It is the world's leading producer of cork.

[[Category:Countries in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Georgia (country)</title><ns>0</ns><id>145</id>
    <revision><id>10145</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Georgia
| capital = [[Tbilisi]]
| official_languages = Georgian
| area_km2 = 69,700
}}
'''Georgia''' is a country on the eastern shore of the Black Sea, where [[Europe]] meets [[Asia]]. Its capital is [[Tbilisi]] and its official language is Georgian, which has an alphabet of its own. The Caucasus [[mountain]]s separate it from [[Russia]], and their rivers drive the [[water turbine]]s that make most of its [[electricity]]. Wine has been made there for some eight thousand years.

[[Category:Countries in Europe]]
[[Category:Countries in Asia]]</text>
    </revision>
  </page>
  <page>
    <title>Georgia (U.S. state)</title><ns>0</ns><id>146</id>
    <revision><id>10146</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Georgia''' is a state in the south-east of the [[United States]], with a short coast on the [[Atlantic Ocean]] and [[mountain]]s in the north. Its capital and largest city is [[Atlanta]]. Founded in 1732 and named after King George II, it was the last of the thirteen British colonies in [[North America]] that later declared independence. It is known for peaches and peanuts, and had a [[gold]] rush that began in the late 1820s.

[[Category:Geography]]
[[Category:Articles to be expanded]]</text>
    </revision>
  </page>
  <page>
    <title>United States</title><ns>0</ns><id>147</id>
    <revision><id>10147</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = United States
| capital = [[Washington, D.C.]]
| official_languages = [[English language|English]]
| area_km2 = 9,833,520
}}
The '''United States''' is a federal republic of fifty states, most of them in [[North America]] between [[Canada]] and [[Mexico]]. Its capital is [[Washington, D.C.]], its largest city is [[New York City]] and its main language is [[English language|English]]. Thirteen colonies, from New Hampshire to [[Georgia (U.S. state)|Georgia]], declared independence in 1776. Its universities include [[Harvard University|Harvard]], [[Princeton University|Princeton]] and [[MIT]], and in 1969 it landed people on the [[Moon]].

[[Category:Countries in the Americas]]</text>
    </revision>
  </page>
  <page>
    <title>Canada</title><ns>0</ns><id>148</id>
    <revision><id>10148</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Canada
| capital = [[Ottawa]]
| official_languages = [[English language|English]], [[French language|French]]
| area_km2 = 9,984,670
}}
'''Canada''' is a country in [[North America]], and the largest in the world after [[Russia]]. Its capital is [[Ottawa]], and its official languages are [[English language|English]] and [[French language|French]], a legacy of rule by [[France]] and the [[United Kingdom]]. Most of its people live near the border with the [[USA]]. Its forests are home to [[Wolf|wolves]], [[cougar]]s and moose, and it is a leading producer of [[uranium]].

[[Category:Countries in the Americas]]</text>
    </revision>
  </page>
  <page>
    <title>Mexico</title><ns>0</ns><id>149</id>
    <revision><id>10149</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Mexico
| capital = [[Mexico City]]
| official_languages = Spanish and 68 indigenous languages
| area_km2 = 1,964,375
}}
'''Mexico''' is a federal republic in [[North America]], south of the [[United States]]. Its capital is [[Mexico City]], and its main language is Spanish, brought by conquerors from [[Spain]] in the sixteenth century. Before them the land was home to the Aztecs and to the Maya, who were skilled in [[astronomy]] and kept tables of [[Venus]]. Both peoples revered the [[jaguar]], which still lives in the southern [[rainforest]].

[[Category:Countries in the Americas]]</text>
    </revision>
  </page>
  <page>
    <title>Brazil</title><ns>0</ns><id>150</id>
    <revision><id>10150</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Brazil
| capital = [[Brasília]]
| official_languages = Portuguese
| area_km2 = 8,515,767
}}
'''Brazil''' is the largest country in [[South America]], with a long coast on the [[Atlantic Ocean]]. Its capital has been [[Brasília]] since 1960, and its official language is Portuguese, from three centuries of rule by [[Portugal]]. It holds most of the basin of the [[Amazon River]] and its [[rainforest]], and more [[jaguar]]s than any other country. It is the world's leading grower of coffee.

[[Category:Countries in the Americas]]</text>
    </revision>
  </page>
  <page>
    <title>India</title><ns>0</ns><id>151</id>
    <revision><id>10151</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = India
| capital = [[New Delhi]]
| official_languages = Hindi, [[English language|English]]
| area_km2 = 3,287,263
}}
'''India''' is a republic in southern [[Asia]] and the most populous country in the world. Its capital is [[New Delhi]], and its central government works in Hindi and [[English language|English]]. It stretches from the [[Himalayas]], on the border with [[China]], across the plain of the [[Ganges]] to a tropical peninsula. It won independence from the [[United Kingdom]] in 1947. The [[tiger]] is its national animal, and it also has wild [[lion]]s, [[leopard]]s and [[snow leopard]]s.

[[Category:Countries in Asia]]</text>
    </revision>
  </page>
  <page>
    <title>China</title><ns>0</ns><id>152</id>
    <revision><id>10152</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = China
| capital = [[Beijing]]
| official_languages = Standard Chinese
| area_km2 = 9,596,961
}}
'''China''' is a country in eastern [[Asia]] with about 1.4 billion people. Its capital is [[Beijing]] and its official language is Standard Chinese. Its neighbours include [[Russia]] and [[India]], and it reaches from the Pacific coast to the [[Himalayas]], where [[snow leopard]]s live. Paper, gunpowder and the compass were invented there. Today it makes more [[electricity]] than any other country, and builds the most [[wind turbine]]s.

[[Category:Countries in Asia]]</text>
    </revision>
  </page>
  <page>
    <title>Japan</title><ns>0</ns><id>153</id>
    <revision><id>10153</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Japan
| capital = [[Tokyo]]
| official_languages = Japanese (de facto)
| area_km2 = 377,975
}}
'''Japan''' is a chain of islands off the east coast of [[Asia]], across the sea from [[China]], Korea and [[Russia]]. Its capital is [[Tokyo]] and its language is Japanese. [[Mountain]]s cover most of the land, and earthquakes are frequent. After its defeat in [[World War II]] it became a leading maker of cars and electronics. [[Hideki Yukawa]] was its first winner of a [[Nobel Prize]].

[[Category:Countries in Asia]]</text>
    </revision>
  </page>
  <page>
    <title>Egypt</title><ns>0</ns><id>154</id>
    <revision><id>10154</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Egypt
| capital = [[Cairo]]
| official_languages = Arabic
| area_km2 = 1,002,000
}}
'''Egypt''' is a country in the north-east corner of [[Africa]], with its Sinai peninsula in [[Asia]]. Its capital is [[Cairo]] and its official language is Arabic. Nearly all of its people live along the [[Nile]], since the rest is desert. The ancient Egyptians built pyramids, worshipped the [[Sun]] and honoured the [[cat]]. The Suez Canal joins the [[Mediterranean Sea]] to the Red Sea.

[[Category:Countries in Africa]]</text>
    </revision>
  </page>
  <page>
    <title>Kenya</title><ns>0</ns><id>155</id>
    <revision><id>10155</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = Kenya
| capital = [[Nairobi]]
| official_languages = Swahili, [[English language|English]]
| area_km2 = 580,367
}}
'''Kenya''' is a republic on the equator in East [[Africa]], north of [[Tanzania]]. Its capital is [[Nairobi]], and its official languages are Swahili and [[English language|English]]. It became independent of the [[United Kingdom]] in 1963. Visitors come to its [[savanna]]s to see [[lion]]s, [[leopard]]s, [[cheetah]]s and migrating [[zebra]]s. The country is also known for its tea, its distance runners and the campaigner [[Wangari Maathai]].

[[Category:Countries in Africa]]</text>
    </revision>
  </page>
  <page>
    <title>New Zealand</title><ns>0</ns><id>156</id>
    <revision><id>10156</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox country
| name = New Zealand
| capital = [[Wellington]]
| official_languages = [[English language|English]], Māori, New Zealand Sign Language
| area_km2 = 268,021
}}
'''New Zealand''' is an island country in the south-western Pacific. Its capital is [[Wellington]], and its people use [[English language|English]], Māori and New Zealand Sign Language. Polynesians settled it about seven centuries ago, and it became a colony of the [[United Kingdom]] in the 1840s. It has high [[mountain]]s and no native land [[mammal]]s other than bats. [[Ernest Rutherford]], born on its South Island, appears on its banknotes.

[[Category:Countries]]</text>
    </revision>
  </page>
  <page>
    <title>Europe</title><ns>0</ns><id>157</id>
    <revision><id>10157</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Europe''' is the continent at the western end of the land mass that it shares with [[Asia]], north of the [[Mediterranean Sea]] and [[Africa]]. Its best-known range is the [[Alps]], and its great rivers include the Volga, the [[Danube]] and the [[Rhine]]. It has more than forty countries, from [[Portugal]] to [[Russia]] and from [[Norway]] to [[Italy]]. [[Moscow]], [[London]] and [[Paris]] are among its largest cities.

[[Category:Continents]]</text>
    </revision>
  </page>
  <page>
    <title>Asia</title><ns>0</ns><id>158</id>
    <revision><id>10158</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Asia''' is the largest continent on [[Earth]] and home to more than half of all people, most of all in [[India]] and [[China]]. It stretches from the edge of [[Europe]] and [[Africa]] to [[Japan]], and takes in most of [[Russia]]. The [[Himalayas]] are its highest [[mountain]]s, and the [[Ganges]] is one of its great rivers. The [[tiger]] and the [[snow leopard]] are native nowhere else.

[[Category:Continents]]</text>
    </revision>
  </page>
  <page>
    <title>Africa</title><ns>0</ns><id>159</id>
    <revision><id>10159</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Africa''' is the second largest continent, after [[Asia]], and lies south of [[Europe]] across the [[Mediterranean Sea]]. Its more than fifty countries include [[Egypt]], [[Kenya]] and [[Tanzania]], and its longest river is the [[Nile]]. The Sahara fills the north. Further south are [[rainforest]] and wide [[savanna]]s with [[lion]]s, [[leopard]]s, [[cheetah]]s and [[zebra]]s. The human species first arose there.

[[Category:Continents]]</text>
    </revision>
  </page>
  <page>
    <title>Seine</title><ns>0</ns><id>160</id>
    <revision><id>10160</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox river
| name = Seine
| length_km = 777
| mouth = English Channel
| cities = [[Paris]]
}}
The '''Seine''' is a river in northern [[France]]. It rises among the [[hill]]s of Burgundy, winds through [[Paris]] and Rouen, and enters the English Channel at Le Havre. Vikings from [[Denmark]] and [[Norway]] rowed up it in the ninth century. Like the [[Thames]] in [[London]], it is crossed by dozens of city bridges, and it still carries many barges.

[[Category:Rivers]]
[[fr:Seine]]</text>
    </revision>
  </page>
  <page>
    <title>River Thames</title><ns>0</ns><id>161</id>
    <revision><id>10161</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox river
| name = River Thames
| length_km = 346
| mouth = North Sea
| cities = [[Oxford]], [[London]]
}}
The '''River Thames''' is the best-known river of the [[United Kingdom]]. It rises in the Cotswold [[Hill]]s and flows east through [[Oxford]] and [[London]] to the North Sea. In 1855 [[Michael Faraday]] wrote to a newspaper about its filth, but fish have since returned. Crews from the universities of [[University of Oxford|Oxford]] and [[University of Cambridge|Cambridge]] race on it each spring.

[[Category:Rivers]]</text>
    </revision>
  </page>
  <page>
    <title>Danube</title><ns>0</ns><id>162</id>
    <revision><id>10162</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox river
| name = Danube
| length_km = 2,850
| mouth = Black Sea
| cities = [[Ulm]], [[Vienna]], [[Budapest]]
}}
The '''Danube''' is the second longest river in [[Europe]], after the Volga. It rises in the Black Forest in [[Germany]] and runs about {{convert|2850|km|mi}} to the Black Sea, touching ten countries, among them [[Austria]] and [[Hungary]]. [[Ulm]], [[Vienna]] and [[Budapest]] stand on its banks. It was long a frontier of the empire of [[Rome]], and a canal now links it with the [[Rhine]] basin.

[[Category:Rivers]]</text>
    </revision>
  </page>
  <page>
    <title>Vistula</title><ns>0</ns><id>163</id>
    <revision><id>10163</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox river
| name = Vistula
| length_km = 1,047
| mouth = [[Baltic Sea]]
| cities = [[Kraków]], [[Warsaw]]
}}
The '''Vistula''' is the longest river in [[Poland]]. It rises in the [[mountain]]s of the south, near the border with [[Czechia]], and flows through [[Kraków]] and [[Warsaw]] to the [[Baltic Sea]]. For centuries it carried grain and timber to the port of Gdańsk, bound for [[Amsterdam]] and other markets. [[Nicolaus Copernicus]] was born on its banks, at Toruń.

[[Category:Rivers]]
[[Category:Articles to be expanded]]</text>
    </revision>
  </page>
  <page>
    <title>Nile</title><ns>0</ns><id>164</id>
    <revision><id>10164</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox river
| name = Nile
| length_km = 6,650
| mouth = [[Mediterranean Sea]]
| cities = [[Cairo]]
}}
The '''Nile''' is the longest river in [[Africa]], and is usually ranked just ahead of the [[Amazon River|Amazon]] as the longest on [[Earth]]. One branch comes from Lake Victoria, which [[Kenya]], [[Tanzania]] and Uganda share, and the other from Ethiopia. It crosses Sudan and [[Egypt]], passing [[Cairo]] on its way to the [[Mediterranean Sea]]. A dam at Aswan holds back its floods and drives [[water turbine]]s.

[[Category:Rivers]]</text>
    </revision>
  </page>
  <page>
    <title>Amazon River</title><ns>0</ns><id>165</id>
    <revision><id>10165</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox river
| name = Amazon River
| length_km = 6,400
| mouth = [[Atlantic Ocean]]
| cities = Iquitos
}}
The '''Amazon River''' carries more water than any other river on [[Earth]], and only the [[Nile]] rivals it in length. It rises in the [[mountain]]s of Peru, passes Iquitos and crosses [[Brazil]] to the [[Atlantic Ocean]]. Its basin covers more than a third of [[South America]] and holds the world's largest [[rainforest]], home to [[Panthera onca|jaguars]], river dolphins and thousands of kinds of fish.

[[Category:Rivers]]</text>
    </revision>
  </page>
  <page>
    <title>Ganges</title><ns>0</ns><id>166</id>
    <revision><id>10166</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox river
| name = Ganges
| length_km = 2,525
| mouth = Bay of Bengal
| cities = Varanasi
}}
The '''Ganges''' is a river of southern [[Asia]], sacred to Hindus. It rises in the [[Himalayas]] and crosses the crowded plain of northern [[India]], passing Varanasi, before it reaches the Bay of Bengal through Bangladesh. Its tributary the Yamuna flows past [[New Delhi]]. The mangrove forests of its delta shelter [[tiger]]s, which swim between the islands and hunt spotted [[deer]].

[[Category:Rivers]]</text>
    </revision>
  </page>
  <page>
    <title>Tata Motors</title><ns>0</ns><id>167</id>
    <revision><id>10167</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox company
| name = Tata Motors
| industry = Cars and lorries
| founded = 1945
| hq_location = Mumbai
| parent = Tata Group
}}
'''Tata Motors''' is a vehicle maker of [[India]], founded in 1945 and based in Mumbai as part of the Tata Group. It first built locomotives, began making lorries in 1954 with a partner from [[Germany]], and grew into a large manufacturer in [[Asia]]. In 2008 it bought [[Jaguar Cars|Jaguar]], of [[Coventry]] in the [[United Kingdom]], and Land Rover from Ford of the [[United States]].

[[Category:Companies]]</text>
    </revision>
  </page>
  <page>
    <title>Siemens</title><ns>0</ns><id>168</id>
    <revision><id>10168</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox company
| name = Siemens
| industry = Electrical engineering
| founded = 1847
| hq_location = [[Munich]]
}}
'''Siemens''' is an engineering company of [[Germany]], founded in [[Berlin]] in 1847 to make telegraphs and now based in [[Munich]]. Its founder, Werner von Siemens, was a pioneer of the [[electric generator]], and the firm built a telegraph line from [[London]] to [[India]]. It grew with the spread of [[electricity]], making trains, medical scanners and [[Steam turbine|turbines]] for power stations. Its energy business became a separate company in 2020.

[[Category:Companies]]
[[Category:Electric power]]</text>
    </revision>
  </page>
  <page>
    <title>Vestas</title><ns>0</ns><id>169</id>
    <revision><id>10169</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox company
| name = Vestas
| industry = [[Wind turbine]]s
| founded = 1945
| hq_location = Aarhus
}}
'''Vestas''' is a maker of [[wind turbine]]s, based in Aarhus in [[Denmark]]. Founded in 1945, it made household appliances, farm equipment and cranes before selling its first [[Wind turbine|turbines]] in 1979. Its machines now generate [[electricity]] in more than eighty countries, including [[Germany]], [[India]] and the [[United States]], both on land and at sea. Its main rivals include several firms from [[China]].

[[Category:Companies]]
[[Category:Electric power]]</text>
    </revision>
  </page>
  <page>
    <title>University of Oslo</title><ns>0</ns><id>170</id>
    <revision><id>10170</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = University of Oslo
| city = [[Oslo]]
| country = [[Norway]]
| established = 1811
}}
The '''University of Oslo''' is the oldest university in [[Norway]]. It was founded in [[Oslo]], then called [[Christiania]], in 1811, so that students need no longer travel to the [[University of Copenhagen]] in [[Denmark]]. It bore the name of King Frederick until 1939. [[Kristian Birkeland]] taught [[physics]] there, and for many years the [[Nobel Prize|Nobel Peace Prize]] was presented in its hall.

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>University of Paris</title><ns>0</ns><id>171</id>
    <revision><id>10171</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = University of Paris
| city = [[Paris]]
| country = [[France]]
| established = c. 1150
}}
The '''University of Paris''', often called the '''Sorbonne''', arose around 1150 from the schools of [[Paris]] and became the leading university of [[France]]. Its quarter beside the [[Seine]] is named for the [[Latin]] that its students spoke. [[Pierre Curie]] and [[Marie Curie]] both studied and taught there, as did their daughter [[Irène Joliot-Curie]]. In 1970 it was divided into thirteen universities.

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>École normale supérieure</title><ns>0</ns><id>172</id>
    <revision><id>10172</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = École normale supérieure
| city = [[Paris]]
| country = [[France]]
| established = 1794
}}
The '''École normale supérieure''' is a small and very selective college in [[Paris]], founded in 1794 to train teachers for [[France]]. For much of the twentieth century it was attached to the [[Sorbonne]]. Its former students include Louis Pasteur, famous in [[chemistry]] and [[biology]], and many leaders of [[mathematics]]. Several have won the [[Nobel Prize]] in [[physics]] or in literature.

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>University of Cambridge</title><ns>0</ns><id>173</id>
    <revision><id>10173</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = University of Cambridge
| city = [[Cambridge]]
| country = [[United Kingdom]]
| established = 1209
}}
The '''University of Cambridge''' is a university of 31 colleges in [[Cambridge]], in the [[United Kingdom]]. It was founded in 1209 by scholars who had left [[University of Oxford|Oxford]].

== Science ==
Its students have included [[Isaac Newton]], [[Charles Babbage]], [[Charles Darwin]], [[Alan Turing]], [[Rosalind Franklin]] and [[Stephen Hawking]]. Its Cavendish Laboratory for [[physics]] was first led by [[James Clerk Maxwell]] and later by [[Ernest Rutherford]].

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>University of Oxford</title><ns>0</ns><id>174</id>
    <revision><id>10174</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = University of Oxford
| city = [[Oxford]]
| country = [[United Kingdom]]
| established = c. 1096
}}
The '''University of Oxford''', in [[Oxford]] in the [[United Kingdom]], is the oldest university of the English-speaking world. Teaching had begun by 1096, and grew after English students were barred from the [[University of Paris]] in 1167. Like its rival [[University of Cambridge|Cambridge]], it is made up of self-governing colleges. [[Stephen Hawking]] studied [[physics]] there, and [[Erwin Schrödinger]] was a fellow in the 1930s.

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>University College London</title><ns>0</ns><id>175</id>
    <revision><id>10175</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = University College London
| city = [[London]]
| country = [[United Kingdom]]
| established = 1826
}}
'''University College London''' is a large university in [[London]], in the [[United Kingdom]]. It was founded in 1826 to admit students of any religion, unlike [[University of Oxford|Oxford]] and [[University of Cambridge|Cambridge]] at the time, and [[King's College London]] was set up in reply. William Ramsay isolated [[helium]] in its laboratories. The physiologist [[A. V. Hill]] joined it in 1923, the year in which he was handed his [[Nobel Prize]].

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>King's College London</title><ns>0</ns><id>176</id>
    <revision><id>10176</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = King's College London
| city = [[London]]
| country = [[United Kingdom]]
| established = 1829
}}
'''King's College London''' is a university in [[London]], in the [[United Kingdom]], with its oldest campus beside the [[Thames]]. It was founded in 1829 as an Anglican answer to [[University College London]]. [[James Clerk Maxwell]] developed his theory of [[electromagnetism]] while a professor there in the 1860s, and [[Rosalind Franklin]] made her X-ray studies of [[DNA]] there in the early 1950s.

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>University of Edinburgh</title><ns>0</ns><id>177</id>
    <revision><id>10177</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = University of Edinburgh
| city = [[Edinburgh]]
| country = [[United Kingdom]]
| established = 1583
}}
The '''University of Edinburgh''' opened in [[Edinburgh]] in 1583 and is among the oldest universities in the [[United Kingdom]]. In the eighteenth century its medical school drew students from across [[Europe]] and [[North America]]. [[Charles Darwin]] and [[James Clerk Maxwell]] both studied there before moving to [[Cambridge University]]. It was an early centre for artificial intelligence, a branch of [[computer science]].

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Humboldt University of Berlin</title><ns>0</ns><id>178</id>
    <revision><id>10178</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = Humboldt University of Berlin
| city = [[Berlin]]
| country = [[Germany]]
| established = 1810
}}
The '''Humboldt University of Berlin''' opened in [[Berlin]] in 1810. Its plan of joining teaching with research was copied throughout [[Germany]] and later in the [[United States]]. [[Max Planck]], [[Albert Einstein]], [[Lise Meitner]] and [[Erwin Schrödinger]] all lectured there on [[physics]]. After [[World War II]] it lay in the eastern half of the city, and in 1949 it took the name of the Humboldt brothers.

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>University of Göttingen</title><ns>0</ns><id>179</id>
    <revision><id>10179</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = University of Göttingen
| city = [[Göttingen]]
| country = [[Germany]]
| established = 1734
}}
The '''University of Göttingen''' was founded in 1734 in [[Göttingen]], in [[Germany]]. Gauss, Riemann, Hilbert and Emmy Noether made it a world centre of [[mathematics]], and it granted [[Sofya Kovalevskaya]] her doctorate. In the 1920s it was a birthplace of [[quantum mechanics]] and drew young visitors such as [[Enrico Fermi]] and [[John von Neumann]]. Many of its best scholars were driven out in 1933.

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>ETH Zurich</title><ns>0</ns><id>180</id>
    <revision><id>10180</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = ETH Zurich
| city = [[Zurich]]
| country = [[Switzerland]]
| established = 1855
}}
'''ETH Zurich''' is a federal university of science and technology in [[Zurich]], opened in 1855 to train engineers for [[Switzerland]]. It stands next to the [[University of Zurich]]. [[Albert Einstein]] graduated there in 1900 and returned as professor of theoretical [[physics]] in 1912, and [[John von Neumann]] studied chemical engineering there. Its work in [[computer science]] produced the Pascal programming language.

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>University of Zurich</title><ns>0</ns><id>181</id>
    <revision><id>10181</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = University of Zurich
| city = [[Zurich]]
| country = [[Switzerland]]
| established = 1833
}}
The '''University of Zurich''' is the largest university in [[Switzerland]]. It was founded in [[Zurich]] in 1833, and was among the first in [[Europe]] to give degrees to women. It once shared a building with [[ETH Zurich]]. [[Einstein]] earned his doctorate there and held his first professorship there, and [[Erwin Schrödinger]] was its professor of theoretical [[physics]] when he found his wave equation.

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>University of Vienna</title><ns>0</ns><id>182</id>
    <revision><id>10182</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = University of Vienna
| city = [[Vienna]]
| country = [[Austria]]
| established = 1365
}}
The '''University of Vienna''' is the largest university in [[Austria]]. Duke Rudolf IV founded it in [[Vienna]] in 1365, on the model of the [[University of Paris]] and soon after [[Charles University]] in [[Prague]]. Ludwig Boltzmann taught [[physics]] there, and its graduates include [[Lise Meitner]] and [[Erwin Schrödinger]]. Gregor Mendel attended it before his experiments on heredity changed [[biology]].

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>University of Warsaw</title><ns>0</ns><id>183</id>
    <revision><id>10183</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = University of Warsaw
| city = [[Warsaw]]
| country = [[Poland]]
| established = 1816
}}
The '''University of Warsaw''' is one of the two leading universities of [[Poland]], with the much older [[Jagiellonian University]]. It was founded in [[Warsaw]] in 1816, on a site above the [[Vistula]], and was closed by [[Russia]] after the rising of 1830. It later became known for logic and [[mathematics]]. During [[World War II]] its teachers held classes in secret.

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Jagiellonian University</title><ns>0</ns><id>184</id>
    <revision><id>10184</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = Jagiellonian University
| city = [[Kraków]]
| country = [[Poland]]
| established = 1364
}}
The '''Jagiellonian University''' is the oldest university in [[Poland]], founded in [[Kraków]] in 1364. In central [[Europe]] only [[Charles University]] is older. It was known for [[mathematics]] and [[astronomy]] when [[Nicolaus Copernicus]] enrolled in 1491, and its library keeps the manuscript of his great book. In 1883 two of its professors turned [[oxygen]] into a stable liquid.

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>University of Pisa</title><ns>0</ns><id>185</id>
    <revision><id>10185</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = University of Pisa
| city = [[Pisa]]
| country = [[Italy]]
| established = 1343
}}
The '''University of Pisa''', founded in [[Pisa]] in 1343, is one of the oldest universities in [[Italy]]. [[Galileo Galilei]] entered it to study medicine and came back in 1589 to teach [[mathematics]]. [[Enrico Fermi]] took his degree in [[physics]] there in 1922. The university has an old botanical garden, and in 1969 it opened the country's first degree course in [[computer science]].

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Uppsala University</title><ns>0</ns><id>186</id>
    <revision><id>10186</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = Uppsala University
| city = [[Uppsala]]
| country = [[Sweden]]
| established = 1477
}}
'''Uppsala University''' is the oldest university in [[Sweden]], founded in 1477 in [[Uppsala]], north of [[Stockholm]]. It is two years older than the [[University of Copenhagen]]. [[Carl Linnaeus]] taught medicine and botany there and sent his students to collect plants in [[Africa]], [[Asia]] and the Americas. Anders Celsius, its professor of [[astronomy]], devised a scale for the [[Mercury (element)|mercury]] thermometer.

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>University of Copenhagen</title><ns>0</ns><id>187</id>
    <revision><id>10187</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = University of Copenhagen
| city = [[Copenhagen]]
| country = [[Denmark]]
| established = 1479
}}
The '''University of Copenhagen''' is the oldest university in [[Denmark]], founded in [[Copenhagen]] in 1479, shortly after [[Uppsala University]]. Its Round Tower was built for [[astronomy]]. In 1820 its professor Hans Christian Ørsted found that [[electricity]] can move a compass needle, the start of [[electromagnetism]]. A century later [[Niels Bohr]] opened an institute there that drew young researchers in [[physics]] from many countries.

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Leiden University</title><ns>0</ns><id>188</id>
    <revision><id>10188</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = Leiden University
| city = [[Leiden]]
| country = [[Netherlands]]
| established = 1575
}}
'''Leiden University''' is the oldest university in the [[Netherlands]]. It was founded in 1575 in [[Leiden]], south-west of [[Amsterdam]], after the town had withstood a siege by [[Spain]]. An early device for storing [[electricity]] is named after the town. In its laboratory Heike Kamerlingh Onnes liquefied [[helium]] in 1908 and found superconductivity in [[Mercury (element)|mercury]] in 1911. [[Albert Einstein]] was a visiting professor.

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Saint Petersburg State University</title><ns>0</ns><id>189</id>
    <revision><id>10189</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = Saint Petersburg State University
| city = [[Saint Petersburg]]
| country = [[Russia]]
| established = 1724
}}
'''Saint Petersburg State University''' is a university in [[Saint Petersburg]] that traces its origin to a decree of 1724, and disputes with the university of [[Moscow]] the title of oldest in [[Russia]]. For much of the twentieth century it bore the name of [[Leningrad]]. [[Dmitri Mendeleev]] was its professor of [[chemistry]] when he devised the [[periodic table]], and it has a famous school of [[mathematics]].

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Charles University</title><ns>0</ns><id>190</id>
    <revision><id>10190</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = Charles University
| city = [[Prague]]
| country = [[Czech Republic]]
| established = 1348
}}
'''Charles University''' is the oldest and largest university in the [[Czech Republic]]. Charles IV founded it in [[Prague]] in 1348, on the model of the [[University of Paris]], as the first in central [[Europe]]. In 1882 it was split into one part that taught in Czech and another that taught in [[German language|German]]. [[Albert Einstein]] spent more than a year at the second, thinking about [[gravity]].

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Eötvös Loránd University</title><ns>0</ns><id>191</id>
    <revision><id>10191</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = Eötvös Loránd University
| city = [[Budapest]]
| country = [[Hungary]]
| established = 1635
}}
'''Eötvös Loránd University''' is a university in [[Budapest]] and one of the oldest in [[Hungary]]. It was founded in 1635 in Trnava, now in Slovakia, and moved to the banks of the [[Danube]] in 1777. Since 1950 it has borne the name of a physicist whose measurements of [[gravity]] support the [[theory of relativity]]. [[John von Neumann]] earned his doctorate in [[mathematics]] there.

[[Category:Universities in Europe]]</text>
    </revision>
  </page>
  <page>
    <title>Harvard University</title><ns>0</ns><id>192</id>
    <revision><id>10192</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = Harvard University
| city = [[Cambridge, Massachusetts|Cambridge]]
| country = [[United States]]
| established = 1636
}}
'''Harvard University''' is the oldest university in the [[United States]], founded in 1636. It stands in [[Cambridge, Massachusetts|Cambridge]], Massachusetts, up the river from [[MIT]], and is named after a benefactor who had studied at the [[University of Cambridge]]. At its observatory Cecilia Payne showed in 1925 that the [[Sun]] and other [[star]]s consist mostly of [[hydrogen]] and [[helium]], a turning point in [[astronomy]].

[[Category:Universities]]</text>
    </revision>
  </page>
  <page>
    <title>Massachusetts Institute of Technology</title><ns>0</ns><id>193</id>
    <revision><id>10193</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = Massachusetts Institute of Technology
| city = [[Cambridge, Massachusetts|Cambridge]]
| country = [[United States]]
| established = 1861
}}
The '''Massachusetts Institute of Technology''' ('''MIT''') is a university of science and engineering in the [[United States]]. Founded in Boston in 1861, it moved in 1916 across the river to [[Cambridge, Massachusetts|Cambridge]], the home of [[Harvard University]]. It developed radar during [[World War II]] and later the guidance computer for flights to the [[Moon]], and it is a leader in [[computer science]]. [[Richard Feynman]] studied [[physics]] there.

[[Category:Universities]]</text>
    </revision>
  </page>
  <page>
    <title>Princeton University</title><ns>0</ns><id>194</id>
    <revision><id>10194</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = Princeton University
| city = Princeton
| country = [[United States]]
| established = 1746
}}
'''Princeton University''' is a university in Princeton, New Jersey, in the [[United States]], about an hour from [[New York City]]. Founded in 1746, it became a great centre of [[mathematics]] and [[physics]] in the 1930s. [[Alan Turing]] and [[Richard Feynman]] earned their doctorates there. [[Albert Einstein]] and [[John von Neumann]] belonged to the separate Institute for Advanced Study in the same town.

[[Category:Universities]]</text>
    </revision>
  </page>
  <page>
    <title>University of Tokyo</title><ns>0</ns><id>195</id>
    <revision><id>10195</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = University of Tokyo
| city = [[Tokyo]]
| country = [[Japan]]
| established = 1877
}}
The '''University of Tokyo''' was founded in [[Tokyo]] in 1877 as the first national university of [[Japan]]. Many of its early teachers came from [[Germany]], the [[United Kingdom]] and the [[United States]]. It is among the leading research universities in [[Asia]]. Two of its professors have won the [[Nobel Prize]] in [[physics]] for studying neutrinos with detectors buried deep inside a [[mountain]].

[[Category:Universities]]</text>
    </revision>
  </page>
  <page>
    <title>Peking University</title><ns>0</ns><id>196</id>
    <revision><id>10196</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = Peking University
| city = [[Beijing]]
| country = [[China]]
| established = 1898
}}
'''Peking University''' is a university in [[Beijing]], founded in 1898 as the imperial university of [[China]]. Its students led the protests of May 1919, and during the war with [[Japan]] it moved to the far south-west. It is now among the foremost in [[Asia]] for [[mathematics]] and [[chemistry]]. Its graduate Tu Youyou shared a [[Nobel Prize]] in 2015 for a drug against malaria.

[[Category:Universities]]
[[Category:Articles to be expanded]]</text>
    </revision>
  </page>
  <page>
    <title>Cairo University</title><ns>0</ns><id>197</id>
    <revision><id>10197</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = Cairo University
| city = Giza
| country = [[Egypt]]
| established = 1908
}}
'''Cairo University''' is a public university in [[Egypt]], founded in 1908. Its main campus is in Giza, across the [[Nile]] from central [[Cairo]], and it is one of the largest universities in [[Africa]]. It teaches subjects from medicine and law to [[physics]] and [[computer science]]. The novelist Naguib Mahfouz, who won the [[Nobel Prize]] in literature in 1988, studied philosophy there.

[[Category:Universities]]</text>
    </revision>
  </page>
  <page>
    <title>University of Nairobi</title><ns>0</ns><id>198</id>
    <revision><id>10198</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox university
| name = University of Nairobi
| city = [[Nairobi]]
| country = [[Kenya]]
| established = 1970
}}
The '''University of Nairobi''' is the oldest university in [[Kenya]]. It grew from a technical college that opened in [[Nairobi]] in 1956 and for a time awarded degrees from [[London]]. It became independent in 1970, when a joint university for East [[Africa]], shared with [[Tanzania]] and Uganda, was split in three. [[Wangari Maathai]], later the winner of a [[Nobel Prize]], taught veterinary anatomy there.

[[Category:Universities]]</text>
    </revision>
  </page>
  <page>
    <title>Panthera tigris</title><ns>0</ns><id>501</id><redirect title="Tiger" />
    <revision><id>10501</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Tiger]]</text>
    </revision>
  </page>
  <page>
    <title>Panthera leo</title><ns>0</ns><id>502</id><redirect title="Lion" />
    <revision><id>10502</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Lion]]</text>
    </revision>
  </page>
  <page>
    <title>Panthera onca</title><ns>0</ns><id>503</id><redirect title="Jaguar" />
    <revision><id>10503</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Jaguar]]</text>
    </revision>
  </page>
  <page>
    <title>Puma concolor</title><ns>0</ns><id>504</id><redirect title="Cougar" />
    <revision><id>10504</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Cougar]]</text>
    </revision>
  </page>
  <page>
    <title>Mountain lion</title><ns>0</ns><id>505</id><redirect title="Cougar" />
    <revision><id>10505</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Cougar]]</text>
    </revision>
  </page>
  <page>
    <title>House cat</title><ns>0</ns><id>506</id><redirect title="Cat" />
    <revision><id>10506</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Cat]]</text>
    </revision>
  </page>
  <page>
    <title>Domestic cat</title><ns>0</ns><id>507</id><redirect title="Cat" />
    <revision><id>10507</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Cat]]</text>
    </revision>
  </page>
  <page>
    <title>Grey wolf</title><ns>0</ns><id>508</id><redirect title="Wolf" />
    <revision><id>10508</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Wolf]]</text>
    </revision>
  </page>
  <page>
    <title>Einstein</title><ns>0</ns><id>509</id><redirect title="Albert Einstein" />
    <revision><id>10509</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Albert Einstein]]</text>
    </revision>
  </page>
  <page>
    <title>Madame Curie</title><ns>0</ns><id>510</id><redirect title="Maria Skłodowska" />
    <revision><id>10510</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Maria Skłodowska]]</text>
    </revision>
  </page>
  <page>
    <title>Maria Skłodowska</title><ns>0</ns><id>511</id><redirect title="Marie Curie" />
    <revision><id>10511</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Marie Curie]]</text>
    </revision>
  </page>
  <page>
    <title>Turing</title><ns>0</ns><id>512</id><redirect title="Alan Turing" />
    <revision><id>10512</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Alan Turing]]</text>
    </revision>
  </page>
  <page>
    <title>Galileo</title><ns>0</ns><id>513</id><redirect title="Galileo Galilei" />
    <revision><id>10513</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Galileo Galilei]]</text>
    </revision>
  </page>
  <page>
    <title>Copernicus</title><ns>0</ns><id>514</id><redirect title="Nicolaus Copernicus" />
    <revision><id>10514</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Nicolaus Copernicus]]</text>
    </revision>
  </page>
  <page>
    <title>A. V. Hill</title><ns>0</ns><id>515</id><redirect title="Archibald Hill" />
    <revision><id>10515</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Archibald Hill]]</text>
    </revision>
  </page>
  <page>
    <title>Norge</title><ns>0</ns><id>516</id><redirect title="Norway" />
    <revision><id>10516</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Norway]]</text>
    </revision>
  </page>
  <page>
    <title>Christiania</title><ns>0</ns><id>517</id><redirect title="Oslo" />
    <revision><id>10517</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Oslo]]</text>
    </revision>
  </page>
  <page>
    <title>UK</title><ns>0</ns><id>518</id><redirect title="United Kingdom" />
    <revision><id>10518</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[United Kingdom]]</text>
    </revision>
  </page>
  <page>
    <title>USA</title><ns>0</ns><id>519</id><redirect title="United States" />
    <revision><id>10519</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[United States]]</text>
    </revision>
  </page>
  <page>
    <title>Czechia</title><ns>0</ns><id>520</id><redirect title="Czech Republic" />
    <revision><id>10520</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Czech Republic]]</text>
    </revision>
  </page>
  <page>
    <title>Zürich</title><ns>0</ns><id>521</id><redirect title="Zurich" />
    <revision><id>10521</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Zurich]]</text>
    </revision>
  </page>
  <page>
    <title>Leningrad</title><ns>0</ns><id>522</id><redirect title="Saint Petersburg" />
    <revision><id>10522</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Saint Petersburg]]</text>
    </revision>
  </page>
  <page>
    <title>Sorbonne</title><ns>0</ns><id>523</id><redirect title="University of Paris" />
    <revision><id>10523</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[University of Paris]]</text>
    </revision>
  </page>
  <page>
    <title>MIT</title><ns>0</ns><id>524</id><redirect title="Massachusetts Institute of Technology" />
    <revision><id>10524</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Massachusetts Institute of Technology]]</text>
    </revision>
  </page>
  <page>
    <title>Cambridge University</title><ns>0</ns><id>525</id><redirect title="University of Cambridge" />
    <revision><id>10525</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[University of Cambridge]]</text>
    </revision>
  </page>
  <page>
    <title>University of Berlin</title><ns>0</ns><id>526</id><redirect title="Humboldt University of Berlin" />
    <revision><id>10526</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Humboldt University of Berlin]]</text>
    </revision>
  </page>
  <page>
    <title>Thames</title><ns>0</ns><id>527</id><redirect title="River Thames" />
    <revision><id>10527</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[River Thames]]</text>
    </revision>
  </page>
  <page>
    <title>Quicksilver</title><ns>0</ns><id>528</id><redirect title="Mercury (element)" />
    <revision><id>10528</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Mercury (element)]]</text>
    </revision>
  </page>
  <page>
    <title>Morning star</title><ns>0</ns><id>529</id><redirect title="Venus" />
    <revision><id>10529</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Venus]]</text>
    </revision>
  </page>
  <page>
    <title>Radioactive decay</title><ns>0</ns><id>530</id><redirect title="Radioactivity" />
    <revision><id>10530</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Radioactivity]]</text>
    </revision>
  </page>
  <page>
    <title>General relativity</title><ns>0</ns><id>531</id><redirect title="Theory of relativity" />
    <revision><id>10531</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Theory of relativity#General relativity]]</text>
    </revision>
  </page>
  <page>
    <title>Natural selection</title><ns>0</ns><id>532</id><redirect title="Evolution" />
    <revision><id>10532</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Evolution]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Main topic classifications</title><ns>14</ns><id>1001</id>
    <revision><id>11001</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The root of this wiki's categories.</text>
    </revision>
  </page>
  <page>
    <title>Category:Science</title><ns>14</ns><id>1002</id>
    <revision><id>11002</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The fields of science, their ideas and their people.
[[Category:Main topic classifications]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Geography</title><ns>14</ns><id>1003</id>
    <revision><id>11003</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Places and features of the [[Earth]].
[[Category:Main topic classifications]]</text>
    </revision>
  </page>
  <page>
    <title>Category:People</title><ns>14</ns><id>1004</id>
    <revision><id>11004</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Articles about individual people.
[[Category:Main topic classifications]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Nature</title><ns>14</ns><id>1005</id>
    <revision><id>11005</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The living and the physical world.
[[Category:Main topic classifications]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Technology</title><ns>14</ns><id>1006</id>
    <revision><id>11006</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Machines, and those who make them.
[[Category:Main topic classifications]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Society</title><ns>14</ns><id>1007</id>
    <revision><id>11007</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Institutions, customs and beliefs.
[[Category:Main topic classifications]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Physics</title><ns>14</ns><id>1008</id>
    <revision><id>11008</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Topics in [[physics]].
[[Category:Science]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Chemistry</title><ns>14</ns><id>1009</id>
    <revision><id>11009</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Topics in [[chemistry]].
[[Category:Science]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Astronomy</title><ns>14</ns><id>1010</id>
    <revision><id>11010</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Topics in [[astronomy]].
[[Category:Science]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Biology</title><ns>14</ns><id>1011</id>
    <revision><id>11011</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Topics in [[biology]].
[[Category:Science]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Mathematics</title><ns>14</ns><id>1012</id>
    <revision><id>11012</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Topics in [[mathematics]].
[[Category:Science]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Computer science</title><ns>14</ns><id>1013</id>
    <revision><id>11013</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Topics in [[computer science]].
[[Category:Science]]
[[Category:Technology]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Scientists</title><ns>14</ns><id>1014</id>
    <revision><id>11014</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">People known for their research.
[[Category:People]]
[[Category:Science]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Physicists</title><ns>14</ns><id>1015</id>
    <revision><id>11015</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">People who worked in [[physics]].
[[Category:Scientists]]
[[Category:Physics]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Chemists</title><ns>14</ns><id>1016</id>
    <revision><id>11016</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">People who worked in [[chemistry]].
[[Category:Scientists]]
[[Category:Chemistry]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Astronomers</title><ns>14</ns><id>1017</id>
    <revision><id>11017</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">People who worked in [[astronomy]].
[[Category:Scientists]]
[[Category:Astronomy]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Biologists</title><ns>14</ns><id>1018</id>
    <revision><id>11018</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">People who worked in [[biology]].
[[Category:Scientists]]
[[Category:Biology]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Mathematicians</title><ns>14</ns><id>1019</id>
    <revision><id>11019</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">People who worked in [[mathematics]].
[[Category:Scientists]]
[[Category:Mathematics]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Computer pioneers</title><ns>14</ns><id>1020</id>
    <revision><id>11020</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">People who laid the ground for [[computer science]].
[[Category:Scientists]]
[[Category:Computer science]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Nobel laureates</title><ns>14</ns><id>1021</id>
    <revision><id>11021</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Winners of a [[Nobel Prize]].
[[Category:People]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Engineers</title><ns>14</ns><id>1022</id>
    <revision><id>11022</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">People who designed machines.
[[Category:People]]
[[Category:Technology]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Continents</title><ns>14</ns><id>1023</id>
    <revision><id>11023</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The great land masses.
[[Category:Geography]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Countries</title><ns>14</ns><id>1024</id>
    <revision><id>11024</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Sovereign states.
[[Category:Geography]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Countries in Europe</title><ns>14</ns><id>1025</id>
    <revision><id>11025</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">States wholly or partly in [[Europe]].
[[Category:Countries]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Countries in Asia</title><ns>14</ns><id>1026</id>
    <revision><id>11026</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">States wholly or partly in [[Asia]].
[[Category:Countries]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Countries in Africa</title><ns>14</ns><id>1027</id>
    <revision><id>11027</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">States wholly or partly in [[Africa]].
[[Category:Countries]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Countries in the Americas</title><ns>14</ns><id>1028</id>
    <revision><id>11028</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">States of North and South America.
[[Category:Countries]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Cities</title><ns>14</ns><id>1029</id>
    <revision><id>11029</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Cities of the world.
[[Category:Geography]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Cities in Europe</title><ns>14</ns><id>1030</id>
    <revision><id>11030</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Cities in [[Europe]].
[[Category:Cities]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Capitals</title><ns>14</ns><id>1031</id>
    <revision><id>11031</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Seats of national governments.
[[Category:Cities]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Landforms</title><ns>14</ns><id>1032</id>
    <revision><id>11032</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Natural features of the land.
[[Category:Geography]]
[[Category:Nature]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Rivers</title><ns>14</ns><id>1033</id>
    <revision><id>11033</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Rivers of the world.
[[Category:Landforms]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Animals</title><ns>14</ns><id>1034</id>
    <revision><id>11034</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Species and groups of animals.
[[Category:Nature]]
[[Category:Biology]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Mammals</title><ns>14</ns><id>1035</id>
    <revision><id>11035</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Species and groups of [[mammal]]s.
[[Category:Animals]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Felines</title><ns>14</ns><id>1036</id>
    <revision><id>11036</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Members of the [[Felidae|cat family]].
[[Category:Animals]]
[[Category:Mammals]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Big cats</title><ns>14</ns><id>1037</id>
    <revision><id>11037</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The genus ''[[Panthera]]'' and other large cats.
[[Category:Felines]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Domesticated animals</title><ns>14</ns><id>1038</id>
    <revision><id>11038</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Animals that people keep and breed.
[[Category:Animals]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Solar System</title><ns>14</ns><id>1039</id>
    <revision><id>11039</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The [[Sun]] and what orbits it.
[[Category:Astronomy]]
[[Category:Nature]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Planets</title><ns>14</ns><id>1040</id>
    <revision><id>11040</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The [[planet]]s of the [[Solar System]].
[[Category:Solar System]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Chemical elements</title><ns>14</ns><id>1041</id>
    <revision><id>11041</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The entries of the [[periodic table]].
[[Category:Chemistry]]
[[Category:Nature]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Radioactivity</title><ns>14</ns><id>1042</id>
    <revision><id>11042</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Topics in [[radioactivity]].
[[Category:Physics]]
[[Category:Chemistry]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Energy</title><ns>14</ns><id>1043</id>
    <revision><id>11043</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Sources and uses of energy.
[[Category:Technology]]
[[Category:Electric power]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Electric power</title><ns>14</ns><id>1044</id>
    <revision><id>11044</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The making and use of [[electricity]].
[[Category:Energy]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Turbines</title><ns>14</ns><id>1045</id>
    <revision><id>11045</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Kinds of [[turbine]].
[[Category:Energy]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Companies</title><ns>14</ns><id>1046</id>
    <revision><id>11046</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Businesses.
[[Category:Society]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Universities</title><ns>14</ns><id>1047</id>
    <revision><id>11047</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Places of higher education.
[[Category:Society]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Universities in Europe</title><ns>14</ns><id>1048</id>
    <revision><id>11048</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Universities in [[Europe]].
[[Category:Universities]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Roman mythology</title><ns>14</ns><id>1049</id>
    <revision><id>11049</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The gods and legends of ancient [[Rome]].
[[Category:Society]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Disambiguation pages</title><ns>14</ns><id>1050</id>
    <revision><id>11050</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Pages that list the meanings of a name.</text>
    </revision>
  </page>
  <page>
    <title>Category:Articles to be expanded</title><ns>14</ns><id>1051</id>
    <revision><id>11051</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">__HIDDENCAT__
A maintenance category for articles that need more detail.
[[Category:Main topic classifications]]</text>
    </revision>
  </page>
  <page>
    <title>Template:Disambiguation</title><ns>10</ns><id>2001</id>
    <revision><id>12001</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">&lt;div class="dmbox"&gt;This page lists the articles that share the name {{PAGENAME}}.&lt;/div&gt;
&lt;includeonly&gt;[[Category:Disambiguation pages]]&lt;/includeonly&gt;</text>
    </revision>
  </page>
  <page>
    <title>Template:Other uses</title><ns>10</ns><id>2002</id>
    <revision><id>12002</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">&lt;div class="hatnote"&gt;For other uses, see [[{{{1|{{PAGENAME}} (disambiguation)}}}]].&lt;/div&gt;</text>
    </revision>
  </page>
</mediawiki>
