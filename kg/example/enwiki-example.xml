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
      <text xml:space="preserve">'''Biology''' is the science of living things, from single cells to [[mammal]]s and whole forests. [[Carl Linnaeus]] gave it a system for naming species, and [[Charles Darwin]] explained their variety through [[evolution]]. In the twentieth century it drew closer to [[chemistry]] and [[physics]]: [[Archibald Hill]] measured the heat of working muscle, and the X-ray studies of [[Rosalind Franklin]] helped to reveal the structure of [[DNA]].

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

[[Category:Disambiguation pages]]
[[fr:Mercure]]</text>
    </revision>
  </page>
  <page>
    <title>Jaguar (disambiguation)</title><ns>0</ns><id>70</id>
    <revision><id>10070</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">The '''[[jaguar]]''' is a big cat of the Americas. '''Jaguar''' may also refer to:
* [[Jaguar Cars]], a British car maker
* [[Atari Jaguar]], a video game console
{{disambiguation}}

[[Category:Disambiguation pages]]</text>
    </revision>
  </page>
  <page>
    <title>Cambridge (disambiguation)</title><ns>0</ns><id>71</id>
    <revision><id>10071</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''[[Cambridge]]''' is a city in England. The name may also refer to:
* [[Cambridge, Massachusetts]], a city in the United States
* [[University of Cambridge]], the university in the English city
{{disambiguation}}

[[Category:Disambiguation pages]]</text>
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
{{disambiguation}}

[[Category:Disambiguation pages]]</text>
    </revision>
  </page>
  <page>
    <title>Georgia</title><ns>0</ns><id>73</id>
    <revision><id>10073</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Georgia''' may refer to:
* [[Georgia (country)]], a country in the Caucasus
* [[Georgia (U.S. state)]], a state in the south-east of the United States
{{disambiguation}}

[[Category:Disambiguation pages]]</text>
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
</mediawiki>
