<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.11/ http://www.mediawiki.org/xml/export-0.11.xsd" version="0.11" xml:lang="fr">
  <siteinfo>
    <sitename>Example wiki</sitename>
    <dbname>frwiki</dbname>
    <generator>kg</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Média</namespace>
      <namespace key="-1" case="first-letter">Spécial</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Discussion</namespace>
      <namespace key="2" case="first-letter">Utilisateur</namespace>
      <namespace key="3" case="first-letter">Discussion utilisateur</namespace>
      <namespace key="4" case="first-letter">Wikipédia</namespace>
      <namespace key="5" case="first-letter">Discussion Wikipédia</namespace>
      <namespace key="6" case="first-letter">Fichier</namespace>
      <namespace key="7" case="first-letter">Discussion fichier</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="9" case="first-letter">Discussion MediaWiki</namespace>
      <namespace key="10" case="first-letter">Modèle</namespace>
      <namespace key="11" case="first-letter">Discussion modèle</namespace>
      <namespace key="12" case="first-letter">Aide</namespace>
      <namespace key="13" case="first-letter">Discussion aide</namespace>
      <namespace key="14" case="first-letter">Catégorie</namespace>
      <namespace key="15" case="first-letter">Discussion catégorie</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Tigre</title><ns>0</ns><id>1</id>
    <revision><id>10001</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Animal
| nom = Tigre
| nom scientifique = Panthera tigris
| famille = [[Félidés]]
}}
Le '''tigre''' est un grand félin rayé d'[[Asie]], proche parent du [[lion]], du [[léopard]] et du [[jaguar]]. Il chasse seul, surtout des cerfs et des sangliers, et nage très bien. La plupart des tigres sauvages vivent en [[Inde]]. Le braconnage et le recul des forêts menacent l'espèce.

[[Catégorie:Félin]]
[[en:Tiger]]</text>
    </revision>
  </page>
  <page>
    <title>Lion</title><ns>0</ns><id>2</id>
    <revision><id>10002</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Animal
| nom = Lion
| nom scientifique = Panthera leo
| famille = [[Félidés]]
}}
Le '''lion''' est un grand félin des savanes d'[[Afrique]], dont une petite population subsiste en [[Inde]]. À la différence du [[tigre]] et du [[léopard]], il vit en groupe. Le mâle porte une crinière, et les lionnes chassent ensemble zèbres et antilopes. Comme le [[chat]], il passe une grande partie de la journée à dormir.

[[Catégorie:Félin]]
[[en:Lion]]</text>
    </revision>
  </page>
  <page>
    <title>Léopard</title><ns>0</ns><id>3</id>
    <revision><id>10003</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Animal
| nom = Léopard
| nom scientifique = Panthera pardus
| famille = [[Félidés]]
}}
Le '''léopard''', ou '''panthère''', est un félin tacheté d'[[Afrique]] et d'[[Asie]]. Bon grimpeur, il hisse ses proies dans les arbres pour les soustraire aux [[lion]]s. Il ressemble au [[jaguar]], en plus léger, et partage certaines forêts de l'[[Inde]] avec le [[Panthera tigris|tigre]].

[[Catégorie:Félin]]
[[en:Leopard]]</text>
    </revision>
  </page>
  <page>
    <title>Jaguar</title><ns>0</ns><id>4</id>
    <revision><id>10004</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Animal
| nom = Jaguar
| nom scientifique = Panthera onca
| famille = [[Félidés]]
}}
Le '''jaguar''' est le plus grand félin d'Amérique, et le troisième du monde après le [[tigre]] et le [[lion]]. Plus trapu que la [[Léopard|panthère]], il vit surtout dans les forêts humides du [[Brésil]] et des pays voisins. Sa morsure peut briser la carapace d'une tortue.

[[Catégorie:Félin]]
[[en:Jaguar]]</text>
    </revision>
  </page>
  <page>
    <title>Chat</title><ns>0</ns><id>5</id>
    <revision><id>10005</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Animal
| nom = Chat
| nom scientifique = Felis catus
| famille = [[Félidés]]
}}
Le '''chat''' est un petit carnivore domestique de la famille des [[félidés]], comme le [[tigre]], le [[lion]] et le [[léopard]]. Il descend d'un chat sauvage d'[[Afrique]] et du Proche-Orient. Chasseur de souris devenu animal de compagnie, il est plus répandu que le chien dans les foyers de [[France]].

[[Catégorie:Félin]]
[[en:Cat]]</text>
    </revision>
  </page>
  <page>
    <title>Paris</title><ns>0</ns><id>6</id>
    <revision><id>10006</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Ville
| nom = Paris
| pays = [[France]]
| population = 2 100 000
| cours d'eau = [[Seine]]
}}
[[Fichier:Seine in Paris.jpg|vignette|Des ponts sur la [[Seine]]]]
'''Paris''' est la capitale de la [[France]]. Née sur les bords de la Seine, la ville abrite le Louvre, la tour Eiffel et la [[Sorbonne]]. Un train la relie à [[Londres]].

== Sciences ==
[[Pierre Curie]] y est né, et il y a découvert le [[radium]] avec [[Marie Curie]].

[[Catégorie:Capitale]]
[[en:Paris]]</text>
    </revision>
  </page>
  <page>
    <title>France</title><ns>0</ns><id>7</id>
    <revision><id>10007</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Pays
| nom = France
| capitale = [[Paris]]
| langues officielles = [[Français]]
| superficie totale = 643 801
}}
La '''France''' est une république d'[[Europe]] de l'Ouest, qui compte aussi des régions d'outre-mer. Sa capitale est [[Paris]], sur la [[Seine]], et sa langue officielle est le [[français]]. Elle a pour voisins, entre autres, l'[[Allemagne]], l'Italie et l'Espagne, et la Manche la sépare du [[Royaume-Uni]].

[[Catégorie:Pays d'Europe]]
[[en:France]]</text>
    </revision>
  </page>
  <page>
    <title>Norvège</title><ns>0</ns><id>8</id>
    <revision><id>10008</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Pays
| nom = Norvège
| capitale = [[Oslo]]
| langues officielles = Norvégien, same
| superficie totale = 385 207
}}
La '''Norvège''' est un royaume d'[[Europe]] du Nord, voisin de la [[Suède]], de la Finlande et de la Russie. Sa capitale est [[Oslo]]. Ses côtes sont découpées par des fjords. Le pays exporte du poisson, du pétrole et du gaz, notamment vers l'[[Allemagne]] et le [[Royaume-Uni]].

[[Catégorie:Pays d'Europe]]
[[en:Norway]]</text>
    </revision>
  </page>
  <page>
    <title>Oslo</title><ns>0</ns><id>9</id>
    <revision><id>10009</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Ville
| nom = Oslo
| pays = [[Norvège]]
| population = 710 000
| cours d'eau = Akerselva
}}
'''Oslo''' est la capitale et la plus grande ville de la [[Norvège]]. Bâtie au fond d'un fjord, dans le nord de l'[[Europe]], elle s'est longtemps appelée Christiania. On y remet le [[prix Nobel]] de la paix, tandis que les autres prix sont remis en [[Suède]].

[[Catégorie:Capitale]]
[[en:Oslo]]</text>
    </revision>
  </page>
  <page>
    <title>Londres</title><ns>0</ns><id>10</id>
    <revision><id>10010</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Ville
| nom = Londres
| pays = [[Royaume-Uni]]
| population = 8 800 000
| cours d'eau = Tamise
}}
'''Londres''' est la capitale du [[Royaume-Uni]] et l'une des plus grandes villes d'[[Europe]]. Fondée par les Romains sur la Tamise, elle est reliée à [[Paris]] par le tunnel sous la Manche. Le mathématicien [[Alan Turing]] y est né en 1912.

[[Catégorie:Capitale]]
[[en:London]]</text>
    </revision>
  </page>
  <page>
    <title>Royaume-Uni</title><ns>0</ns><id>11</id>
    <revision><id>10011</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Pays
| nom = Royaume-Uni
| capitale = [[Londres]]
| langues officielles = Anglais (de fait)
| superficie totale = 244 376
}}
Le '''Royaume-Uni''' est un État d'[[Europe]] formé de l'Angleterre, de l'Écosse, du pays de Galles et de l'Irlande du Nord. Sa capitale est [[Londres]]. La Manche le sépare de la [[France]], et la mer du Nord de la [[Norvège]].

[[Catégorie:Pays d'Europe]]
[[en:United Kingdom]]</text>
    </revision>
  </page>
  <page>
    <title>Pologne</title><ns>0</ns><id>12</id>
    <revision><id>10012</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Pays
| nom = Pologne
| capitale = [[Varsovie]]
| langues officielles = Polonais
| superficie totale = 312 696
}}
La '''Pologne''' est une république d'[[Europe]] centrale, bordée par la mer Baltique et voisine de l'[[Allemagne]]. Sa capitale est [[Varsovie]] et sa langue officielle est le polonais. [[Marie Curie]] a nommé le polonium en l'honneur de son pays natal.

[[Catégorie:Pays d'Europe]]
[[en:Poland]]</text>
    </revision>
  </page>
  <page>
    <title>Varsovie</title><ns>0</ns><id>13</id>
    <revision><id>10013</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Ville
| nom = Varsovie
| pays = [[Pologne]]
| population = 1 860 000
| cours d'eau = Vistule
}}
'''Varsovie''' est la capitale de la [[Pologne]], sur la Vistule. Sa vieille ville, détruite pendant la Seconde Guerre mondiale, a été reconstruite. [[Maria Skłodowska]] y est née en 1867, avant de partir étudier à [[Paris]], en [[France]].

[[Catégorie:Capitale]]
[[en:Warsaw]]</text>
    </revision>
  </page>
  <page>
    <title>Seine</title><ns>0</ns><id>14</id>
    <revision><id>10014</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Cours d'eau
| nom = Seine
| longueur = 777 km
| pays = [[France]]
}}
La '''Seine''' est un fleuve du nord de la [[France]]. Elle prend sa source en Bourgogne, traverse [[Paris]] et Rouen, puis se jette au Havre dans la Manche, la mer qui baigne le sud du [[Royaume-Uni]]. Elle a inspiré de nombreux peintres.

[[Catégorie:Géographie]]
[[en:Seine]]</text>
    </revision>
  </page>
  <page>
    <title>Marie Curie</title><ns>0</ns><id>15</id>
    <revision><id>10015</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Scientifique
| nom = Marie Curie
| date de naissance = {{date de naissance|7|11|1867}}
| lieu de naissance = [[Varsovie]]
| domaines = [[Physique]], chimie
| diplôme = [[Sorbonne|Université de Paris]]
}}
'''Marie Curie''', née '''Maria Skłodowska''' à [[Varsovie]] en 1867 et morte en 1934, est une physicienne et chimiste polonaise et française. Elle quitte la [[Pologne]] pour étudier la [[physique]] à [[Paris]].

== Travaux ==
Avec [[Pierre Curie]], elle étudie la [[radioactivité]] et découvre le polonium et le [[radium]]. Elle reçoit deux [[prix Nobel]], en 1903 et en 1911.

[[Catégorie:Scientifique]]
[[en:Marie Curie]]</text>
    </revision>
  </page>
  <page>
    <title>Pierre Curie</title><ns>0</ns><id>16</id>
    <revision><id>10016</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Scientifique
| nom = Pierre Curie
| date de naissance = {{date de naissance|15|5|1859}}
| lieu de naissance = [[Paris]]
| domaines = [[Physique]]
| diplôme = [[Sorbonne|Université de Paris]]
}}
'''Pierre Curie''', né à [[Paris]] en 1859 et mort en 1906, est un physicien français. Il découvre la piézoélectricité avec son frère Jacques, puis le [[radium]] avec son épouse [[Marie Curie]]. Leurs recherches sur la [[radioactivité]] leur valent le [[prix Nobel]] de [[physique]] en 1903.

[[Catégorie:Scientifique]]
[[en:Pierre Curie]]</text>
    </revision>
  </page>
  <page>
    <title>Albert Einstein</title><ns>0</ns><id>17</id>
    <revision><id>10017</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Scientifique
| nom = Albert Einstein
| date de naissance = {{date de naissance|14|3|1879}}
| lieu de naissance = Ulm
| domaines = [[Physique]]
| diplôme = École polytechnique fédérale de Zurich
}}
'''Albert Einstein''', né à Ulm, en [[Allemagne]], en 1879 et mort en 1955, est un physicien, auteur de la théorie de la relativité. Celle-ci explique l'orbite de [[Mercure (planète)|Mercure]] et la déviation de la lumière par le [[Soleil]]. Ami de [[Marie Curie]], il obtient le [[prix Nobel]] de [[physique]] de 1921.

[[Catégorie:Scientifique]]
[[en:Albert Einstein]]</text>
    </revision>
  </page>
  <page>
    <title>Alan Turing</title><ns>0</ns><id>18</id>
    <revision><id>10018</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Scientifique
| nom = Alan Turing
| date de naissance = {{date de naissance|23|6|1912}}
| lieu de naissance = [[Londres]]
| domaines = Mathématiques, informatique
| diplôme = Université de Cambridge
}}
'''Alan Turing''', né à [[Londres]] en 1912 et mort en 1954, est un mathématicien britannique et l'un des fondateurs de l'informatique. Il décrit en 1936 la machine abstraite qui porte son nom. Pendant la guerre, il aide le [[Royaume-Uni]] à déchiffrer les messages secrets de l'[[Allemagne]].

[[Catégorie:Scientifique]]
[[en:Alan Turing]]</text>
    </revision>
  </page>
  <page>
    <title>Physique</title><ns>0</ns><id>19</id>
    <revision><id>10019</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">La '''physique''' est la science de la matière, de l'énergie et du mouvement. Elle explique aussi bien la chute d'une pierre que l'éclat du [[Soleil]]. La [[radioactivité]], étudiée par [[Marie Curie]] et [[Pierre Curie]], et la relativité d'[[Einstein]] l'ont transformée au début du XXe siècle.

[[Catégorie:Science]]
[[en:Physics]]</text>
    </revision>
  </page>
  <page>
    <title>Soleil</title><ns>0</ns><id>20</id>
    <revision><id>10020</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Le '''Soleil''' est l'étoile autour de laquelle tournent la [[Terre]] et sept autres [[planète]]s. Les plus proches de lui sont [[Mercure (planète)|Mercure]] et [[Vénus (planète)|Vénus]]. Il brille en transformant son hydrogène en hélium, un phénomène expliqué par la [[physique]] nucléaire.

[[Catégorie:Système solaire]]
[[en:Sun]]</text>
    </revision>
  </page>
  <page>
    <title>Mercure (planète)</title><ns>0</ns><id>21</id>
    <revision><id>10021</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Planète
| nom = Mercure
| rayon = {{unité|2440|km}}
| période de révolution = 88 jours
}}
'''Mercure''' est la plus petite [[planète]] du Système solaire et la plus proche du [[Soleil]]. Comme [[Vénus (planète)|Vénus]], elle n'a pas de satellite. Elle doit son nom au dieu [[Mercure (mythologie)|Mercure]]. [[Albert Einstein]] a expliqué en 1915 une anomalie de son orbite.

[[Catégorie:Système solaire]]
[[en:Mercury (planet)]]</text>
    </revision>
  </page>
  <page>
    <title>Vénus (planète)</title><ns>0</ns><id>22</id>
    <revision><id>10022</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Planète
| nom = Vénus
| rayon = {{unité|6052|km}}
| période de révolution = 225 jours
}}
'''Vénus''' est la deuxième [[planète]] à partir du [[Soleil]], entre [[Mercure (planète)|Mercure]] et la [[Terre]]. Son épaisse atmosphère en fait la plus chaude de toutes. Très brillante le matin ou le soir, elle est surnommée l'étoile du Berger.

[[Catégorie:Système solaire]]
[[en:Venus]]</text>
    </revision>
  </page>
  <page>
    <title>Mercure (chimie)</title><ns>0</ns><id>23</id>
    <revision><id>10023</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Élément
| nom = Mercure
| symbole = Hg
| numéro = 80
}}
Le '''mercure''', autrefois appelé '''vif-argent''', est l'élément chimique de numéro atomique 80. Ce métal toxique, liquide à température ambiante, a longtemps rempli les thermomètres et d'autres instruments de [[physique]]. Comme la planète [[Mercure (planète)|Mercure]], il porte le nom du dieu [[Mercure (mythologie)|Mercure]].

[[Catégorie:Élément chimique]]
[[en:Mercury (element)]]</text>
    </revision>
  </page>
  <page>
    <title>Radium</title><ns>0</ns><id>24</id>
    <revision><id>10024</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox Élément
| nom = Radium
| symbole = Ra
| numéro = 88
}}
Le '''radium''' est l'élément chimique de numéro atomique 88. [[Marie Curie]] et [[Pierre Curie]] l'ont découvert à [[Paris]] en 1898, dans un minerai d'uranium. Sa forte [[radioactivité]] l'a fait employer contre le cancer et dans des peintures lumineuses.

[[Catégorie:Élément chimique]]
[[en:Radium]]</text>
    </revision>
  </page>
  <page>
    <title>Mercure (mythologie)</title><ns>0</ns><id>25</id>
    <revision><id>10025</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">'''Mercure''' est le dieu romain du commerce et des voyageurs, et le messager des autres dieux. On le représente avec des sandales ailées. Il a donné son nom à la planète [[Mercure (planète)|Mercure]], au [[Vif-argent|mercure]] des chimistes et, en [[français]], au mercredi.

[[Catégorie:Mythologie romaine]]
[[en:Mercury (mythology)]]</text>
    </revision>
  </page>
  <page>
    <title>Mercure</title><ns>0</ns><id>26</id>
    <revision><id>10026</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">{{homonymie}}
'''Mercure''' peut désigner :
* [[Mercure (planète)]], la planète la plus proche du Soleil ;
* [[Mercure (chimie)]], un métal liquide ;
* [[Mercure (mythologie)]], un dieu romain.

[[Catégorie:Homonymie]]
[[en:Mercury]]</text>
    </revision>
  </page>
  <page>
    <title>Panthera tigris</title><ns>0</ns><id>501</id><redirect title="Tigre" />
    <revision><id>10501</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECTION [[Tigre]]</text>
    </revision>
  </page>
  <page>
    <title>Einstein</title><ns>0</ns><id>502</id><redirect title="Albert Einstein" />
    <revision><id>10502</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECTION [[Albert Einstein]]</text>
    </revision>
  </page>
  <page>
    <title>Maria Skłodowska</title><ns>0</ns><id>503</id><redirect title="Marie Curie" />
    <revision><id>10503</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECTION [[Marie Curie]]</text>
    </revision>
  </page>
  <page>
    <title>Vif-argent</title><ns>0</ns><id>504</id><redirect title="Mercure (chimie)" />
    <revision><id>10504</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECTION [[Mercure (chimie)]]</text>
    </revision>
  </page>
  <page>
    <title>Chat domestique</title><ns>0</ns><id>505</id><redirect title="Chat" />
    <revision><id>10505</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECTION [[Chat]]</text>
    </revision>
  </page>
  <page>
    <title>Ville Lumière</title><ns>0</ns><id>506</id><redirect title="Paris" />
    <revision><id>10506</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECTION [[Paris]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Accueil</title><ns>14</ns><id>1001</id>
    <revision><id>11001</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">La racine des catégories de ce wiki.
[[en:Category:Main topic classifications]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Science</title><ns>14</ns><id>1002</id>
    <revision><id>11002</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Les sciences et leurs objets.
[[en:Category:Science]]
[[Catégorie:Accueil]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Géographie</title><ns>14</ns><id>1003</id>
    <revision><id>11003</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Les lieux de la Terre.
[[en:Category:Geography]]
[[Catégorie:Accueil]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Nature</title><ns>14</ns><id>1004</id>
    <revision><id>11004</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Le monde vivant et physique.
[[en:Category:Nature]]
[[Catégorie:Accueil]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Félin</title><ns>14</ns><id>1005</id>
    <revision><id>11005</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Les membres de la famille du [[chat]].
[[en:Category:Felines]]
[[Catégorie:Nature]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Pays d'Europe</title><ns>14</ns><id>1006</id>
    <revision><id>11006</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Les États européens.
[[en:Category:Countries in Europe]]
[[Catégorie:Géographie]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Capitale</title><ns>14</ns><id>1007</id>
    <revision><id>11007</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Les sièges des gouvernements.
[[en:Category:Capitals]]
[[Catégorie:Géographie]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Scientifique</title><ns>14</ns><id>1008</id>
    <revision><id>11008</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Les personnes connues pour leurs recherches.
[[en:Category:Scientists]]
[[Catégorie:Science]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Système solaire</title><ns>14</ns><id>1009</id>
    <revision><id>11009</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Le [[Soleil]] et ce qui tourne autour de lui.
[[en:Category:Solar System]]
[[Catégorie:Science]]
[[Catégorie:Nature]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Élément chimique</title><ns>14</ns><id>1010</id>
    <revision><id>11010</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Les cases du tableau périodique.
[[en:Category:Chemical elements]]
[[Catégorie:Science]]
[[Catégorie:Nature]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Mythologie romaine</title><ns>14</ns><id>1011</id>
    <revision><id>11011</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Les dieux et les légendes de Rome.
[[en:Category:Roman mythology]]
[[Catégorie:Accueil]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Homonymie</title><ns>14</ns><id>1012</id>
    <revision><id>11012</id><timestamp>2025-01-01T00:00:00Z</timestamp>
      <text xml:space="preserve">Les pages qui énumèrent les sens d'un nom.</text>
    </revision>
  </page>
</mediawiki>
