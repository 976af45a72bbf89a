### Toutes les phrases que le programme affiche, au format Fluent (https://projectfluent.org).
###
### Pour en reformuler une, modifiez ce qui suit son « = ». Votre copie peut ne garder que les messages modifiés.
### { $name } est une valeur fournie par le programme, et { name } un autre message de ce fichier.
### Chaque message dispose aussi de $game (towers, trilogic ou patience).
### Les messages des pages web peuvent contenir des balises HTML.
### Les messages dont le nom commence par « fr- » accordent les articles et les adjectifs selon le jeu.
### Pour une nouvelle langue, copiez ce fichier sous le code de cette langue, par exemple it.ftl.
###
### Cette traduction a été écrite par un modèle de langage et n’a pas été relue par des locuteurs natifs.

## Le nom des choses

language = fr
language-name = Français
# Pour les correcteurs orthographiques de Word et de PowerPoint.
document-language = fr-FR
game-name = { $game ->
   *[towers] Les tours de Hanoï
    [trilogic] Le jeu Trilogic
    [patience] La réussite de Hanoï
}
disc = disque
piece = { $game ->
   *[towers] { disc }
    [trilogic] tuile
    [patience] carte
}
pieces = { piece }s
peg = { $game ->
   *[towers] tige
    [trilogic] coin
    [patience] colonne
}
pegs = { peg }s
tower = { $game ->
   *[towers] tour
    [trilogic] pyramide
    [patience] séquence
}
on = { $game ->
    [towers] sur
   *[other] dans
}
largest = { $game ->
   *[towers] plus grand
    [trilogic] plus grande
    [patience] plus forte
}
smallest = { $game ->
   *[towers] plus petit
    [trilogic] plus petite
    [patience] plus faible
}
smaller = { smallest }
rule-name = { $rule ->
   *[free] libre
    [adjacent] de voisinage
    [cyclic] cyclique
}

# Les accords avec la pièce : un disque, mais une tuile et une carte. « fr-e » est la marque du féminin.
fr-le = { $game ->
    [towers] le
   *[other] la
}
fr-du = { $game ->
    [towers] du
   *[other] de la
}
fr-il = { $game ->
    [towers] il
   *[other] elle
}
fr-tous = { $game ->
    [towers] tous
   *[other] toutes
}
fr-au = { $game ->
    [towers] au
   *[other] à la
}
fr-ce = { $game ->
    [towers] ce
   *[other] cette
}
fr-quel = { $game ->
    [towers] quel
   *[other] quelle
}
fr-e = { $game ->
    [towers] {""}
   *[other] e
}
fr-un = un{ fr-e }
fr-ils = { fr-il }s
fr-le-piece = { fr-le } { piece }
fr-un-piece = { fr-un } { piece }
fr-le-grand = { fr-le } { largest }
fr-du-grand = { fr-du } { largest }
fr-le-petit = { fr-le } { smallest }
fr-du-petit = { fr-du } { smallest }
fr-petits = { smaller }s
fr-le-grand-piece = { fr-le-grand } { piece }
fr-du-grand-piece = { fr-du-grand } { piece }
fr-le-petit-piece = { fr-le-petit } { piece }
fr-du-petit-piece = { fr-du-petit } { piece }
fr-pieces-petits = { pieces } { fr-petits }
fr-tous-les-autres = { fr-tous } les autres { pieces }
# On pose un disque ou une tuile sur une autre pièce, mais une carte sous une autre, c’est-à-dire plus bas sur la table.
fr-sur = { $game ->
    [patience] sous
   *[other] sur
}

# Les accords avec l’emplacement : un coin, mais une tige et une colonne.
fr-le-peg = { $game ->
    [trilogic] le
   *[other] la
} { peg }
fr-du-peg = { $game ->
    [trilogic] du
   *[other] de la
} { peg }
fr-e-peg = { $game ->
    [trilogic] {""}
   *[other] e
}
fr-un-peg = un{ fr-e-peg } { peg }
fr-un-autre-peg = un{ fr-e-peg } autre { peg }
fr-sur-le-peg = { on } { fr-le-peg }
fr-sur-le-troisieme-peg = { on } { $game ->
    [trilogic] le
   *[other] la
} troisième { peg }

## L’histoire et les règles, sur chaque page

level-primary = Découvrir le jeu
level-secondary = Trouver la régularité
level-programming = La récursivité
level-university = Récurrences et démonstrations
level-sequences = Les suites
level-club = { $game ->
   *[towers] Régularités cachées
    [trilogic] Le compte du Fabricant de jouets
    [patience] Hasard ou stratégie ?
}
history = { $game ->
   *[towers] Édouard Lucas a inventé ce casse-tête en 1883. Le but est de déplacer toute la tour vers une autre tige.
    [trilogic]
        Dans <i>The Celestial Toymaker</i>, une aventure de <i>Doctor Who</i> de 1966, le Docteur est forcé de jouer à ce jeu.
        Il doit rebâtir une pyramide de dix tuiles dans un autre coin d’un plateau triangulaire, sans un coup de trop.
    [patience]
        Ce jeu de cartes, en vogue en 1909, est décrit dans <i>A New Book of Patience Games</i>. On mélange les cartes du 2 au 10
        d’une même couleur et on les étale en trois rangées de trois. Le but est de former une <em>séquence</em> : une seule
        colonne rangée dans l’ordre, avec la plus forte carte en haut.
}
rule-one = { $game ->
    [patience] On déplace une seule carte à la fois, du bas d’une colonne vers le bas d’une autre.
   *[other] On déplace { fr-un } seul{ fr-e } { piece } à la fois, en { fr-le } prenant en haut d’une pile.
}
rule-two = { $game ->
    [patience] Une carte ne peut aller que dans une colonne vide ou sous une carte plus forte. « Sous » veut dire juste plus bas sur la table.
   *[other] On ne pose jamais { fr-un-piece } sur { fr-un-piece } { smaller }.
}
rule-adjacent = Ici, { fr-un-piece } ne peut aller que { on } { fr-un-peg } voisin{ fr-e-peg }.
rule-cyclic-named =
    Ici, { fr-un-piece } ne peut aller que { fr-sur-le-peg } juste à sa droite ou, au bout de la rangée, revenir en { $first }.
rule-cyclic = Ici, { fr-un-piece } ne peut aller que { fr-sur-le-peg } qui suit dans l’ordre alphabétique ou, après la dernière lettre, revenir en A.
aim-any = ranger { fr-tous } les { pieces } en ordre { on } un{ fr-e-peg } même { peg }, au choix
aim-peg = ranger { fr-tous } les { pieces } en ordre { fr-sur-le-peg } { $peg }
aim-position = atteindre la position d’arrivée
illegal-other = il ne respecte pas les règles
alt-logo = Le logo de l’établissement
alt-temple = Un temple à coupole. À l’intérieur se dressent trois aiguilles, dont la première porte { $count } disques d’or.
alt-blank-board = Un plateau vide, pour y dessiner.
alt-stack = { fr-le-peg } { $peg } { $count ->
    [0] est vide
   *[other] contient { $pieces }
}
alt-board = De { $game ->
    [patience] haut en bas
   *[other] bas en haut
} : { $stacks }.

## Le cadre d’une fiche

sheet-key-title = { $title } : corrigé
sheet-spare-page = Brouillon
sheet-key = Corrigé
sheet-name = Nom
sheet-class = Classe
sheet-date = Date
sheet-code =
    Cette fonction affiche les coups qui font passer <code>{ $n }</code> { pieces } de <code>{ $from }</code> à
    <code>{ $to }</code>.
sheet-list-aim = Quelqu’un cherche à { $aim }.
sheet-list-whole = Cette personne part de cette position et joue les coups ci-dessous.
sheet-list-part = Voici la position juste avant le coup { $number }. Les coups suivants sont ci-dessous.
sheet-list-pieces = Le nombre placé avant la flèche est le numéro { fr-du } { piece }.
sheet-goal = Arrivée
sheet-primary-aim = { $game ->
   *[towers] Peux-tu déplacer toute la tour vers une autre tige ? Il y a deux règles.
    [trilogic] Le Docteur doit déplacer la pyramide vers un autre coin, sans jouer un seul coup de trop. Il y a deux règles.
    [patience] Range les cartes dans l’ordre, en une seule colonne, avec la plus forte carte en haut. Cela s’appelle une <em>séquence</em>. La carte du haut est « en tête » de la colonne.
}
sheet-version = Sujet { $code }
sheet-page = Page { $page } sur { $pages }
sheet-cut-outs = Pièces à découper
sheet-cut-outs-use = Découpe les { pieces }, puis utilise-les pour vérifier tes réponses.
tier-support = Soutien
tier-core = Standard
tier-extension = Approfondissement

## Les exercices. Chaque coup de pouce (hint) figure dans la fiche de l’enseignant.

rules-title = Les règles
rules-aim = Déplace toute la { tower } { fr-du-peg } { $from } vers { fr-le-peg } { $to }.
rules-start = Au départ
rules-finish = À l’arrivée
alt-arrow = { $board } Une flèche va de { $from } vers { $to }.
rules-allowed = Permis
rules-forbidden = Interdit
rules-hint = Jouer les deux coups avec le matériel.

legal-title = Est-ce permis ?
legal-question = Chaque flèche montre un coup. Ce coup est-il permis ? Entoure oui ou non.
legal-yes = Oui
legal-no = Non
legal-hint = { CAPITAL(fr-quel) } { piece } déplace-t-on ? Où arriverait-{ fr-il } ?

next-position-title = Et ensuite ?
next-position-question = Joue le coup indiqué. Dessine ensuite { fr-tous } les { pieces } sur le plateau vide.
next-position-move = Déplace { fr-le } { $step }.
next-position-hint = { CAPITAL(fr-un) } seul{ fr-e } { piece } change de place. Recopier d’abord les autres { pieces }.

strip-title = Raconte la partie
strip-question = Tu dois { $aim }. Joue exactement { counted-moves }. Dessine le plateau après chaque coup.
strip-first-board = Départ
strip-later-board = Après le coup { $number }
strip-hint = Jouer avec le matériel, puis dessiner. { CAPITAL(fr-quel) } { piece } doit arriver d’abord à sa place ?

tries-title = À toi de jouer
tries-question = Déplace toute une { tower } de { $from } vers { $to } et compte tes coups. Puis recommence. Peux-tu réussir en moins de coups ?
pieces-heading = { CAPITAL(pieces) }
tries-first = Premier essai
tries-second = Deuxième essai
tries-third = Troisième essai
tries-best = Mon record
tries-answer = le minimum est { $count }
tries-hint = Revenir à deux { pieces }. Où doit aller { fr-le-petit-piece } pour que l’autre { piece } puisse atteindre l’arrivée ?

table-title = Compte les coups
table-question =
    Au départ, la { tower } est { fr-sur-le-peg } { $from }. Combien de coups faut-il, au minimum, pour l’amener
    { fr-sur-le-peg } { $to } ?
table-fewest = Minimum de coups
table-hint = Jouer avec quatre { pieces } au plus, puis regarder les écarts entre les nombres.

pattern-title = Trouve la règle
pattern-question = Comment peux-tu calculer chaque nombre de coups à partir du nombre précédent ?
pattern-answer = On double le nombre précédent, puis on ajoute 1. Par exemple, 2 × { $before } + 1 = { $after }.
pattern-hint = Comparer chaque nombre au double du précédent.

predict-title = Prévois le résultat
predict-question = Pour déplacer une { tower } de { counted-pieces }, il faut { $gap } coups.
predict-hint = Prolonger le tableau. Qu’obtient-on en ajoutant 1 à chaque nombre ?

per-disc-title = { CAPITAL(fr-quel) } { piece } bouge le plus ?
per-disc-question =
    Déplace une { tower } de { counted-pieces } avec le moins de coups possible. Combien de fois chaque { piece } du tableau bouge-t-{ fr-il } ?
    { CAPITAL(fr-le-petit-piece) } porte le numéro { $smallest }.
per-disc-piece = { CAPITAL(piece) }
per-disc-times = Déplacements
per-disc-hint = Tracer des bâtons pendant qu’un camarade joue.

plot-title = Fais un graphique
plot-question =
    Représente le nombre minimal de coups (en ordonnée) en fonction du nombre de { pieces } de la { tower } (en abscisse), de 1 à
    { counted-pieces }.
plot-shape = Les points sont-ils alignés ? Décris l’allure du graphique.
plot-answer = Non. La courbe monte de plus en plus vite : chaque hausse est le double de la hausse précédente.
plot-chart = Une courbe croissante qui passe par { $counts }.
plot-axes = Un repère vide, avec les { pieces } en abscisse et les coups en ordonnée.
plot-hint = Où irait le point suivant ?

explain-title = Explique pourquoi
explain-question =
    { CAPITAL(fr-le-grand-piece) } va passer de { $from } à { $to }. Qu’a-t-il fallu faire avant, et que restera-t-il
    à faire après ? Explique alors comment le nombre de coups change quand on ajoute { fr-un-piece }.
explain-answer =
    { CAPITAL(fr-tous-les-autres) } doivent d’abord aller en { $spare } : c’est le même problème avec { fr-un-piece } de moins. Puis
    { fr-le-grand-piece } bouge une fois. Enfin, les autres { pieces } vont de { $spare } à { $to } : c’est de nouveau le petit
    problème. On obtient le double de l’ancien nombre de coups, plus un.
explain-hint = Tenir ensemble { fr-tous-les-autres }, et les déplacer d’un seul bloc.

legend-title = La fin du monde
legend-question =
    Selon une légende, des prêtres déplacent une tour de 64 { disc }s d’or, et ce sera la fin du monde quand ils auront terminé.
    Ils jouent un coup { $pace ->
        [one] par seconde
       *[other] toutes les { $pace } secondes
    }. Une année compte { $seconds } secondes. Combien de coups leur faut-il ? Combien
    d’années cela prendra-t-il, environ ?
legend-powers = Pour t’aider : chaque nombre de coups est égal à une puissance de 2, moins 1.
legend-answer = \(2^64 - 1 =\) { $moves } coups.<br>Cela fait { $years } années, soit environ { $billions } milliards d’années.
legend-hint = Écrire le nombre de coups avec une puissance de 2 avant de prendre la calculatrice.

illegal-move-title = Trouve le coup interdit
illegal-move-question =
    Pars de cette position et suis les coups ci-dessous. « { $from }&nbsp;→&nbsp;{ $to } » signifie : déplacer
    { fr-le-piece } { $game ->
        [patience] du bas
       *[other] du haut
    } { fr-du-peg } { $from } vers { fr-le-peg } { $to }. Quel est le premier coup qui ne respecte pas les règles, et pourquoi ?
illegal-move-answer = Coup { $number } : { $reason }.
illegal-move-hint = Reproduire la position avec le matériel.

solve-title = { $game ->
    [patience] Joue la donne
   *[other] Trouve la solution la plus courte
}
solve-question = À partir de cette position, tu dois { $aim }.
solve-par = Il existe une solution en <b>{ $count }</b> { $count ->
    [one] coup
   *[other] coups
}. Peux-tu faire aussi bien ? Pour chaque coup, écris { fr-le-peg } de départ, puis { fr-le-peg } d’arrivée.
solve-proved = Aucune solution n’est plus courte.
solve-opening = La solution complète est longue. Écris seulement le début ({ counted-moves }) de la meilleure solution que tu trouves.
solve-length = { counted-moves }{ $proved ->
    [false] {" "}(la meilleure connue ; il n’est pas démontré qu’elle est minimale)
   *[true] {""}
}
solve-opening-answer = C’est le début d’une solution en { $length }.
solve-answer = Accepter toute solution correcte en { $length }.
solve-hint = Où doivent être les autres { pieces } quand { fr-le-grand-piece } bouge ?

call-tree-title = Complète l’arbre des appels
call-tree-question =
    Complète l’arbre de { $call }. Dans chaque case, écris les arguments de l’appel et le coup qu’il affiche.
    Numérote les coups dans l’ordre d’affichage.
call-tree-move = { $from } vers { $to }
call-tree-filled = L’arbre complété. Ses coups sont, dans l’ordre : { $moves }.
call-tree-blank = Un arbre de cases vides sur trois niveaux, à compléter.
call-tree-hint = Remplir un niveau à la fois. Numéroter les coups à la fin, de gauche à droite.

stack-title = La pile d’appels
stack-question =
    L’appel { $call } est en cours, et le coup numéro { $number } est en train de s’afficher. Écris les appels commencés et
    pas encore terminés. Commence par l’appel le plus ancien, qui est en bas de la pile. Il peut rester des lignes vides.
stack-innermost = { $call }, qui affiche { $from } → { $to }
stack-hint = L’appel initial affiche lui-même le coup 8. Les coups 1 à 7 viennent de son premier appel récursif, et les coups 9 à 15 du second.

output-title = Prévois l’affichage
output-question = Sans exécuter le programme, écris ce qu’affiche { $call }. Il peut rester des cases vides.
output-hint = Écrire d’abord le coup du milieu.

bug-title = Trouve le bug
bug-question =
    Un élève a recopié la fonction, mais s’est trompé dans l’ordre des arguments d’un appel récursif. Avec sa version,
    { $call } affiche ceci :
bug-which-line = Quel appel récursif est faux, et qu’a écrit cet élève ?
bug-which-call = { $number ->
    [1] Le premier appel :
   *[other] Le second appel :
}
bug-line = Ligne { $number } :
bug-hint = Le premier coup ne dépend que du premier appel récursif. Mais un premier coup juste ne prouve rien : vérifier aussi le coup 2.

recurrence-title = Une relation de récurrence
recurrence-question =
    On note \(T_n\) le nombre minimal de coups pour amener une { tower } de \(n\) { pieces } { on }
    { fr-un-autre-peg }. Établis une relation de récurrence pour \(T_n\) et explique pourquoi aucune solution ne peut faire mieux.
    Itère ensuite cette relation pour trouver une formule explicite.
recurrence-answer =
    On a \(T_0 = 0\), d’où \(T_1 = 1\). Quand { fr-le-grand-piece } bouge pour la première fois, les \(n - 1\) autres
    { pieces } sont { fr-sur-le-troisieme-peg }, ce qui demande au moins \(T_(n-1)\) coups. Après son dernier déplacement,
    { fr-ils } doivent { fr-le } rejoindre, ce qui demande encore au moins \(T_(n-1)\) coups. Ces coups suffisent, donc
    \[T_n = 2T_(n-1) + 1\] En itérant, \[T_n = 4T_(n-2) + 2 + 1 \\ = ... \\ = 2^n T_0 + 2^(n-1) + ... + 2 + 1 \\ = 2^n - 1\] On obtient { $counts }…
recurrence-hint = Remplacer \(T_(n-1)\) par \(2T_(n-2) + 1\), puis recommencer. Quelle somme apparaît ?

induction-title = Raisonnement par récurrence
induction-question = Démontre par récurrence que ta formule du nombre minimal de coups est vraie pour tout \(n\).
induction-answer =
    Propriété : \(T_n = 2^n - 1\). Initialisation : \(T_1 = { $first } = 2^1 - 1\).<br>Hérédité : supposons
    que \(T_k = 2^k - 1\). Alors \[T_(k+1) = 2T_k + 1 \\ = 2(2^k - 1) + 1 \\ = 2^(k+1) - 1\] La propriété est donc vraie pour tout \(n >= 1\).
induction-hint = Utiliser la relation de récurrence pour l’hérédité.

binary-title = En pleine partie
binary-question =
    On déplace une { tower } de { counted-pieces } de { $from } vers { $to } en un minimum de coups. Sans énumérer les coups,
    utilise l’écriture binaire de { $number } pour trouver le coup { $number }, puis dessine la position après ce coup.
binary-answer =
    \({ $number } = { $digits }_2\). Le 1 le plus à droite désigne { fr-le-piece } à déplacer : { $step }. On lit les chiffres en partant
    { fr-du-grand-piece }. Un 1 place { fr-le-piece } sur sa cible, et les { fr-pieces-petits } viennent alors { fr-du-peg } relais. Un 0 laisse
    { fr-le-piece } sur sa source, et les { fr-pieces-petits } vont alors vers { fr-le-peg } relais.
binary-hint = Le chiffre de gauche indique si { fr-le-grand-piece } a déjà bougé.

variants-title = D’autres règles
variants-question = Dans chaque cas, trouve une relation de récurrence et le nombre minimal de coups.
variants-adjacent =
    a) Seuls sont permis les coups entre { $a } et { $b }, et entre { $b } et { $c }. Amène
    { counted-pieces } de { $a } à { $c }.
variants-adjacent-answer =
    { CAPITAL(fr-le-grand-piece) } bouge deux fois, et les autres { pieces } traversent trois fois le plateau : \(a_n = 3a_(n-1) + 2\), avec
    \(a_0 = 0\). On obtient { $counts }. Donc \(a_n = 3^n - 1\) et \(a_({ $n }) = { $count }\).
variants-cyclic =
    b) Seuls sont permis les coups de { $a } vers { $b }, de { $b } vers { $c } et de { $c } vers { $a }. Amène
    { counted-pieces } de { $a } à { $b }.
variants-cyclic-answer =
    Notons \(q_n\) le nombre minimal de coups pour avancer d’un cran et \(r_n\) pour avancer de deux crans, avec \(q_0 = r_0 = 0\). Les autres
    { pieces } doivent libérer la voie à chaque déplacement { fr-du-grand-piece }, donc \(q_n = 2r_(n-1) + 1\) et
    \(r_n = 2r_(n-1) + q_(n-1) + 2\). Alors \(r\) prend les valeurs { $twos } et \(q\) les valeurs { $ones }. Donc \(q_({ $n }) = { $count }\).
variants-four =
    c) Il y a quatre { pegs }, et tous les trajets sont permis. Amène { counted-pieces } d’{ fr-un-peg } à un{ fr-e-peg } autre. Tu
    peux admettre que le mieux est de mettre d’abord une partie des { pieces } de côté, en une seule pile.
variants-four-answer =
    On met \(k\) { pieces } de côté avec quatre { pegs }, on déplace le reste avec trois { pegs }, puis on ramène les \(k\) { pieces }. Ainsi,
    \(f_n\) est le minimum, pour \(0 <= k < n\), de \(2f_k + 2^(n-k) - 1\), avec \(f_0 = 0\). On obtient { $counts }.
    Donc \(f_({ $n }) = { $count }\). (Bousch a démontré en 2014 qu’on ne peut pas faire mieux.)
variants-hint = Suivre { fr-le-grand-piece }. La règle cyclique demande deux suites.

distance-title = Distance dans le graphe
distance-graph =
    Chaque sommet est une position de trois { pieces }. Son étiquette donne { fr-le-peg } de chaque { piece }, { fr-du-grand-piece }
    { fr-au } { smallest }. Chaque arête est un coup.
distance-question = Trouve la distance de <b>{ $from }</b> à <b>{ $to }</b> et donne un plus court chemin.
distance-answer = { counted-moves } : { $path }. Accepter tout chemin aussi court.
distance-picture = Le graphe triangulaire des 27 positions, où { $from } et { $to } sont entourées.
distance-hint = Il y a deux trajets d’un coin du graphe à un autre. Essayer les deux.

follow-title = Suis les coups
follow-question = { $number ->
    [0] Recopie la position de départ.
   *[other] Dessine la position après le coup { $number }.
}
follow-hint = Cocher chaque coup après l’avoir joué avec le matériel.

mistake-title = Trouve l’erreur
mistake-question = Quel est le premier coup qui ne respecte pas les règles, et pourquoi ? Quel serait le meilleur coup à sa place ?
mistake-best = L’un des meilleurs coups est de déplacer { fr-le } { $step }.
detour-title = Est-ce le plus court chemin ?
detour-question =
    Ces coups mènent-ils à l’arrivée par un plus court chemin ? Sinon, quel est le premier coup qui s’en écarte, et
    quel coup aurait-il mieux valu jouer ?
detour-answer = Non. Le coup { $number } est le premier détour.
detour-better = Il valait mieux déplacer { fr-le } { $step }.
detour-after-the-end = Le casse-tête était déjà résolu.
detour-none = Oui : il n’y a aucun coup de trop.
detour-none-known = On ne connaît pas de chemin plus court, mais il n’est pas démontré qu’il n’y en a pas.
detour-uncertain = Ce casse-tête est trop grand pour qu’on trouve le premier détour avec certitude.
mistake-hint = À chaque coup, se demander où doit aller { fr-le-grand-piece }.

finish-title = Termine la partie
finish-go-back = Reviens juste avant le coup interdit.
finish-go-on = Reprends après le dernier coup indiqué.
finish-whole = Termine la partie avec le moins de coups possible. Il peut rester des cases vides.
finish-opening = Écris la suite ({ counted-moves }) d’un plus court chemin vers l’arrivée.
finish-count = À partir de là, le nombre de coups jusqu’à l’arrivée est { $gap }.
finish-hint = Considérer la position comme un nouveau départ.
finish-best-known = { $count } (minimum connu)

## Les exercices du club. Ceux du jeu Trilogic et de la réussite en parlent quel que soit le jeu de la fiche.

way-round = <var>{ $a } → { $b } → { $c } → { $a }</var>
iterative-title = Deux règles pour résoudre le casse-tête
iterative-rule =
    Applique ces deux règles à tour de rôle. À chaque coup de numéro impair, avance { fr-le-petit-piece } d’un cran, en tournant toujours
    dans le même sens. À chaque coup de numéro pair, ne touche pas { fr-au } { smallest } { piece }, et joue le seul coup qui reste possible.
iterative-question =
    Voici la position après le coup { $done }. { CAPITAL(fr-le-petit-piece) } tourne dans le sens { $way }. Écris la suite de la partie
    ({ counted-moves }). Le premier de ces coups a un numéro impair.
iterative-why = Pourquoi n’a-t-on jamais le choix pour un coup de numéro pair ?
iterative-why-answer =
    Aucun{ fr-e } { piece } ne peut aller { fr-sur } { fr-le-petit-piece } : le coup se joue donc entre les deux autres { pegs }. De leurs deux
    { pieces } libres, seul{ fr-e } { fr-le-petit } peut bouger.
iterative-hint = Cacher { fr-le-petit-piece } avec la main. Que peut-on encore déplacer ?

gray-code-title = Binaire et code de Gray
gray-code-question =
    Déplace une { tower } de trois { pieces } en un minimum de coups. Écris le numéro de chaque coup en <em>binaire</em>. Un <em>code de
    Gray</em> est une façon de compter où un seul chiffre change à chaque étape. Pour l’obtenir, prévois un chiffre par { piece }, avec
    { fr-le-petit-piece } à droite, et inverse un chiffre chaque fois que { fr-le-piece } correspondant{ fr-e } bouge.
gray-code-move = Coup
gray-code-piece = { CAPITAL(piece) } déplacé{ fr-e }
gray-code-binary = Binaire
gray-code-gray = Code de Gray
gray-code-far =
    Comment l’écriture binaire indique-t-elle { fr-le-piece } qui bouge ? Dans une { tower } plus grande, { fr-quel } { piece } bouge au coup
    { $number } ?
gray-code-far-answer =
    On cherche le premier 1 en partant de la droite : son rang est celui { fr-du } { piece }, en comptant à partir { fr-du-petit-piece }.
    \({ $number } = { $digits }_2\), c’est donc { fr-le-piece } { $piece }.
gray-code-hint = Regarder le dernier 1 de chaque nombre binaire.

sierpinski-title = Le triangle de Sierpiński
sierpinski-path = Trace le plus court chemin de <b>{ $from }</b> à <b>{ $to }</b>. Il compte { $gap } coups.
sierpinski-count = Avec { counted-pieces }, il y aurait { $gap } positions.
sierpinski-why =
    La figure est formée de trois copies d’une figure plus petite, comme le <em>triangle de Sierpiński</em>. Pourquoi y a-t-il trois
    copies ? Pourquoi deux copies ne sont-elles reliées que par une seule arête ?
sierpinski-why-answer =
    Il y a une copie pour chaque emplacement { fr-du-grand-piece }. { CAPITAL(fr-ce) } { piece } ne peut passer d’un emplacement à un autre que si
    { fr-tous-les-autres } sont { fr-sur-le-troisieme-peg }, ce qui ne correspond qu’à une seule position.
sierpinski-hint = Qu’ont en commun les étiquettes d’un même grand triangle ?

doctor-title = Combien de coups faut-il au Docteur ?
doctor-rule =
    Le Fabricant de jouets compte les coups du Docteur et n’en accepte pas un de trop. On peut déplacer trois tuiles en { $three } coups, et
    quatre tuiles en { $four } coups. Essaie les deux. Trouve une règle qui donne chaque nombre de coups à partir du nombre précédent, et
    explique pourquoi elle fonctionne.
doctor-rule-answer =
    On double le nombre précédent, puis on ajoute 1 : \(2 * { $three } + 1 = { $four }\). On met de côté les tuiles du dessus, on déplace une fois la
    plus grande tuile, puis on ramène les autres tuiles sur elle.
doctor-own-counts = La pyramide du Docteur a dix tuiles, et le Fabricant de jouets ne lui permet pas un coup de trop. { $tier ->
    [support] Écris le nombre de coups pour une tuile et pour deux tuiles. Pour compléter la suite, double le nombre et ajoute 1.
   *[other] Écris les nombres de coups que tu as trouvés. Utilise ensuite les trois étapes pour compléter le tableau.
}
doctor-table = Utilise ta règle dans les deux sens pour compléter le tableau. Combien de coups le Fabricant de jouets accorde-t-il pour dix tuiles ?
doctor-tiles = Tuiles
doctor-moves = Coups
doctor-taller = Avec { $count } tuiles, il aurait fallu { $gap } coups au Docteur.
doctor-hint = Pour déplacer quatre tuiles, combien de fois déplace-t-on une pyramide de trois tuiles ?

circling-title = La ronde
circling-question =
    Déplace { counted-pieces } de { $from } vers { $to } en un minimum de coups, et note par où passe chaque { piece }.
    Tourne-t-{ fr-il } dans le sens { $one } ou dans le sens { $other } ?
circling-visits = { CAPITAL(pegs) } visité{ fr-e-peg }s, à partir de { $from }
circling-way = Sens de rotation
circling-ten = Que remarques-tu ? Pour amener dix { pieces } de { $from } à { $to }, dans quel sens doit tourner { fr-le-petit-piece } ?
circling-ten-answer =
    Chaque { piece } tourne toujours dans le même sens, et deux { pieces } qui se suivent tournent en sens contraires.
    { CAPITAL(fr-le-grand-piece) } va directement de { $from } à { $to }. { CAPITAL(fr-le-petit-piece) }, neuf rangs plus loin, tourne donc dans
    l’autre sens : { $way }.
circling-hint = Un élève joue, et l’autre note où arrive chaque { piece }.

whereabouts-title = Où sont les tuiles ?
whereabouts-question =
    Le Docteur déplace dix tuiles de { $from } vers { $to } et vient de jouer le coup { $number }. Sans jouer, trouve
    où est chaque tuile.
whereabouts-method =
    La tuile 1 bouge aux coups 1, 3, 5…, la tuile 2 aux coups 2, 6, 10… et la tuile 3 aux coups 4, 12, 20… Divise donc
    { $number } par 2 pour la tuile 1, par 4 pour la tuile 2, par 8 pour la tuile 3, etc. Arrondis à l’entier le plus proche (2,5
    s’arrondit à 3) : tu obtiens le nombre de déplacements de la tuile. Tous les trois déplacements, elle revient à son point de départ.
whereabouts-tile = Tuile
whereabouts-ways =
    Les tuiles de numéro pair tournent dans le sens { $a } → { $c } → { $b } → { $a }, et les tuiles de numéro impair dans le sens
    { $a } → { $b } → { $c } → { $a }.
whereabouts-times = Coups
whereabouts-corner = Coin
whereabouts-check = Comment peux-tu vérifier la ligne du milieu ?
whereabouts-check-answer = La somme de ses nombres doit valoir { $number }.
whereabouts-hint = Diviser par 3 le nombre de coups d’une tuile. Le reste indique de combien de crans elle a tourné depuis son point de départ.

book-move = { $piece } vers { $to }
book-notation = Écris chaque coup ainsi : « 7 vers { $to } » signifie que le 7 va en bas de la colonne { $to }.
free-the-ten-title = La donne de 1909
free-the-ten-deal = Dispose tes cartes comme sur l’image. Le livre gagne cette donne en quatre étapes.
book-stage-1 = <b>Libère le 10.</b> En { counted-moves }, amène le 10 en tête de la colonne { $column }.
book-stage-2 =
    <b>Le 9 et le 8.</b> Tes cartes doivent maintenant être disposées ainsi. En { counted-moves }, place le 9, puis le 8, sous
    le 10.
free-the-ten-hint = Le 10 ne peut aller que dans une colonne vide. Où peuvent aller les cartes de cette colonne ?
book-stages-title = Les deux dernières étapes
book-stage-3 = <b>Le 7.</b> À partir de cette position, place le 7 sous le 8 en { counted-moves }.
book-stage-4 = <b>Le reste.</b> Il reste cinq cartes. Termine la séquence en { counted-moves }.
book-stages-answer = Ce sont les coups du livre ; accepter toute solution aussi courte. Aucune solution ne fait mieux que ses 59 coups au total.
book-stages-hint = Chaque étape est une petite tour de Hanoï : regrouper les cartes faibles là où elles ne gênent pas.

strategy-title = Une stratégie pour toutes les donnes
strategy-next =
    On construit la séquence dans la colonne { $column }. Quelle est la prochaine carte à y placer ? Quelles cartes la gênent, et où
    doivent-elles être pour que cette carte y aille directement ?
strategy-next-answer = La prochaine carte est le { $next }. Cartes qui la gênent : { $cards }. Elles doivent toutes être dans la colonne { $spare }.
strategy-making-room = Pour y faire de la place au { $highest }, il faut aussi déplacer { $count ->
    [one] le { $cards }
   *[other] ces cartes : { $cards }
}.
strategy-plan = Rédige une méthode qu’un camarade pourrait suivre avec n’importe quelle donne.
strategy-plan-answer =
    Chercher la plus forte carte qui n’est pas à sa place. Amener les cartes qui la gênent dans la colonne relais, c’est-à-dire celle qui n’est
    ni sa colonne de départ ni sa colonne d’arrivée. Utiliser pour cela cette même méthode. Déplacer la carte. Recommencer jusqu’à ce que la
    séquence soit complète.
strategy-hint = Pour chaque carte, se demander : est-elle sous la prochaine carte à placer, ou là où celle-ci doit aller ?

graded-deals-title = Trois donnes
graded-deals-question = Forme une séquence dans la colonne de ton choix.
graded-deals-grade = <b>{ $grade ->
    [1] Facile.
    [2] Plus difficile.
   *[3] Le jeu complet.
}</b> La solution la plus courte compte { counted-moves }.
graded-deals-answer = Accepter toute solution correcte aussi courte.
graded-deals-hint = Choisir d’abord la colonne : la plus forte carte est-elle déjà en tête d’une colonne ?

winnable-title = Peut-on gagner toutes les donnes ?
winnable-question =
    Suppose qu’avec trois cartes ou moins, tu saches toujours former une séquence dans la colonne de ton choix. Montre que tu
    peux alors le faire avec quatre cartes.
winnable-ignore = a) Pourquoi la place sous la plus forte carte est-elle aussi utile qu’une colonne vide ?
winnable-ignore-answer =
    N’importe quelle autre carte peut aller sous elle. On peut donc jouer les autres cartes comme si la plus forte carte, et les cartes
    au-dessus d’elle, n’étaient pas là.
winnable-head = b) Montre comment amener la plus forte carte en tête de la colonne de ton choix.
winnable-head-answer =
    On ne touche ni à la plus forte carte ni aux cartes au-dessus d’elle. Les autres cartes sont moins nombreuses : on sait donc les regrouper dans
    une autre colonne. Cela libère la plus forte carte et vide la colonne restante, où elle peut alors aller ; et c’est nous qui choisissons cette
    colonne. Si l’on a choisi la colonne où elle se trouve déjà, on l’amène d’abord dans une autre colonne, puis on la ramène.
winnable-finish = c) Termine la séquence de quatre cartes. Pourquoi la même idée fonctionne-t-elle pour cinq cartes, puis pour neuf ?
winnable-finish-answer =
    On sait ranger les trois autres cartes en séquence sous la plus forte carte. Rien ne dépendait du nombre quatre : ce qui est vrai pour une
    carte l’est donc pour deux, puis pour trois, et pour n’importe quel nombre de cartes.
winnable-hint = Essayer avec trois cartes, sachant qu’on y arrive toujours avec deux cartes.

## Les exercices sur les suites. Une formule placée dans un élément var n’est jamais coupée en fin de ligne.

terms-title = Une suite
terms-question = On note \(u_n\) le nombre minimal de coups pour amener une { tower } de \(n\) { pieces } { on } { fr-un-autre-peg }. Ainsi, \(u_1 = 1\).
terms-why =
    a) On considère une { tower } de \(n + 1\) { pieces }. Où doivent être les autres { pieces } quand { fr-le-grand-piece } bouge ?
    Déduis-en que \(u_(n+1) = 2u_n + 1\).
terms-why-answer =
    Les \(n\) autres { pieces } doivent { fr-tous } être { fr-sur-le-troisieme-peg }, ce qui demande au moins \(u_n\) coups.
    { CAPITAL(fr-le-grand-piece) } se déplace en un coup. Les autres { pieces } doivent alors { fr-le } rejoindre, ce qui demande encore
    \(u_n\) coups. Donc \(u_(n+1) = u_n + 1 + u_n\).
terms-table = b) Complète le tableau.
terms-n = \(n\)
terms-u = \(u_n\)
terms-known =
    c) Sachant que \(u_({ $n }) = { $term }\) : &ensp;<var>\(u_({ $later }) =\) { $next }</var>&ensp; et
    &ensp;<var>\(u_({ $earlier }) =\) { $before }</var>
terms-hint = Pour revenir au terme précédent, défaire les deux opérations dans l’ordre inverse.

geometric-title = Une suite géométrique cachée
geometric-question = On pose \(v_n = u_n + 1\).
geometric-ratio = a) Exprime \(v_(n+1)\) en fonction de \(v_n\). Quelle est la nature de la suite \(v\) ?
geometric-ratio-answer =
    \[v_(n+1) = u_(n+1) + 1 \\ = 2u_n + 2 \\ = 2(u_n + 1) \\ = 2v_n\] La suite \(v\) est donc
    géométrique, de raison 2 et de premier terme \(v_1 = 2\).
geometric-formula = b) Déduis-en l’expression de \(v_n\), puis de \(u_n\), en fonction de \(n\).
geometric-formula-answer = \(v_n = 2 * 2^(n-1) = 2^n\), donc \(u_n = v_n - 1 = 2^n - 1\).
geometric-term = c) Calcule \(u_({ $n })\).
geometric-term-answer = \(u_({ $n }) = 2^({ $n }) - 1 = { $term }\)
geometric-hint = Ajouter 1 à chaque nombre du tableau.

guided-proof-title = Démonstration par récurrence
guided-proof-question = Démontre à nouveau ta formule de \(u_n\), cette fois à partir de la seule relation de récurrence.
guided-proof-base = a) <b>Initialisation.</b> Vérifie la formule pour \(n = 1\).
guided-proof-base-answer = \(u_1 = 1\) et \(2^1 - 1 = 1\) : la formule est vraie au rang 1.
guided-proof-step = b) <b>Hérédité.</b> Suppose la formule vraie pour \(n = k\). Montre qu’elle est vraie pour \(n = k + 1\).
guided-proof-step-answer =
    Supposons que \(u_k = 2^k - 1\). Alors \[u_(k+1) = 2u_k + 1 \\ = 2(2^k - 1) + 1 \\ = 2^(k+1) - 2 + 1 \\ = 2^(k+1) - 1\]
guided-proof-end = c) <b>Conclusion.</b>
guided-proof-end-answer = La formule est vraie pour \(n = 1\) et, si elle l’est au rang \(k\), elle l’est au rang \(k + 1\). Par récurrence, elle est vraie pour tout \(n >= 1\).
guided-proof-hint = Écrire d’abord ce que l’on veut obtenir au rang \(k + 1\).

threshold-title = Recherche de seuil
threshold-question = À partir de combien de { pieces } faut-il plus de { $bound } coups pour déplacer une { tower } ?
threshold-logarithm = a) Réponds à l’aide du logarithme.
threshold-logarithm-answer =
    \(2^n - 1 > { $bound }\) équivaut à \(2^n > { $more }\), soit
    \(n > ln({ $more }) / ln(2) ≈ { $logarithm }\). Le seuil est \(n = { $n }\).
threshold-loop = b) Complète cet algorithme pour qu’il trouve le même nombre.
threshold-loop-lines =
    \(n\) prend la valeur 1 et \(u\) la valeur 1.<br>Tant que { $test } :<br>&emsp;&emsp;\(u\) prend la valeur { $step } et \(n\) la valeur
    { $count }.<br>Afficher \(n\).
threshold-loop-test = \(u <= { $bound }\)
threshold-loop-step = \(2u + 1\)
threshold-loop-count = \(n + 1\)
threshold-hint = Isoler la puissance de 2 avant de passer au logarithme.

## Les exercices des fiches différenciées. $tier vaut support (soutien), core (standard) ou extension (approfondissement).

class-results-title = Nos records
class-results-question = Pour chaque { tower }, quel est le record de ta classe ? Écris-le dans le tableau.
class-results-best = Notre record
class-results-notice = Observe ces records. Comment augmentent-ils ? Écris ce que tu remarques.
class-results-notice-answer = Chaque record est le double du record précédent, plus un. Les écarts entre les records doublent aussi : 2, 4, 8.
class-results-guess = Je pense qu’avec { counted-pieces }, il faudra { $gap } coups.
class-results-hint = Doubler un record. Est-on loin du record suivant ?

three-steps-title = Trois étapes
three-steps-question =
    Ces images montrent comment déplacer une { tower } de { counted-pieces } de { $from } vers { $to }. Combien de coups faut-il pour
    chaque étape ?
three-steps-step = Étape { $number } : { $number ->
    [2] { fr-le-grand-piece } va
   *[other] les { fr-pieces-petits } vont
} en { $to }. Coups : { $gap }
three-steps-total = En tout, pour { counted-pieces }, il faut { $gap } coups.
three-steps-next = Utilise les trois mêmes étapes pour { counted-pieces } : { $first } + { $middle } + { $last } = { $total } coups.
three-steps-sentence = Pour déplacer une { tower }, je déplace { $twice } fois la petite { tower }, et je joue { $once } coup de plus.
three-steps-why = Quand on ajoute { fr-un-piece } à la { tower }, le nombre de coups double, puis augmente de 1. Explique pourquoi.
three-steps-no-shorter = { three-steps-why } Pourquoi aucune autre solution ne peut-elle être plus courte ?
three-steps-no-shorter-answer =
    Aucune solution n’est plus courte, car { fr-le-grand-piece } ne peut pas bouger tant que les autres { pieces } ne sont pas { fr-tous }
    { on } un{ fr-e-peg } même { peg }, et { fr-ils } doivent ensuite { fr-tous } { fr-le } rejoindre.
three-steps-hint = Cacher { fr-le-grand-piece } avec la main. Quel problème reconnaît-on à l’étape 1 ?

write-moves-title = Écris la meilleure solution
write-moves-question =
    Déplace cette { tower } de { counted-pieces } de { $from } vers { $to } avec le moins de coups possible. Dans chaque case, écris d’où part
    { fr-le-piece } et où { fr-il } arrive. Il peut rester des cases vides.
write-moves-hint = Un élève joue, et l’autre écrit. S’arrêter quand { fr-le-grand-piece } a bougé, et vérifier.

conjecture-title = Fais une conjecture
conjecture-question = Déplace une { tower } de { $from } vers { $to }. Pour chaque taille, écris le plus petit nombre de coups que tu trouves.
conjecture-rule =
    Une <em>conjecture</em> est une supposition qui s’accorde avec tes résultats. Écris une règle qui convient pour ces nombres. Que prévoit
    ta règle pour quatre { pieces } ?
conjecture-rule-answer = Accepter toute règle qui convient. « Ajouter 2, puis 4, puis 6 » prévoit 13. « Doubler et ajouter 1 » prévoit 15.
conjecture-hint = Regarder les écarts entre les nombres, puis essayer de doubler.

test-it-title = Teste ta conjecture
test-it-question = Joue maintenant avec quatre { pieces }. Le plus petit nombre de coups que je trouve est { $gap }.
test-it-mend = { $tier ->
    [extension] Ta conjecture était-elle juste ? Écris la règle qui te semble maintenant la meilleure. Ce test prouve-t-il que ta règle est toujours vraie ?
   *[other] Ta conjecture était-elle juste ? Écris la règle qui te semble maintenant la meilleure.
}
test-it-mend-answer = On double le nombre de coups, puis on ajoute 1 : 2 × { $before } + 1 = { $after }.
test-it-no-proof = Un seul test ne prouve rien pour les { tower }s plus grandes. Il aurait seulement pu montrer que la règle est fausse.
test-it-hint = Si un binôme n’arrive pas à 15 coups, demander où doivent être les trois autres { pieces } quand { fr-le-grand-piece } bouge.

formula-title = Trouve une formule
formula-question = { $tier ->
    [extension] Complète le tableau. Compare ensuite chaque nombre à une puissance de 2.
   *[other] Complète le tableau. Qu’ont de particulier les nombres de la dernière ligne ?
}
formula-general = Pour déplacer une { tower } de \(n\) { pieces }, il faut { $gap } coups.
formula-answer = \(2^n - 1\)
formula-use = Utilise ta formule : pour { counted-pieces }, il faut { $gap } coups.
formula-hint = Écrire 2, 4, 8 et 16 sous forme de puissances de 2.

order-lines-title = Remets les lignes dans l’ordre
order-lines-question =
    Ces lignes forment une fonction qui affiche les coups pour amener <code>{ $n }</code> { pieces } de
    <code>{ $from }</code> à <code>{ $to }</code>. Écris leurs lettres dans le bon ordre. Une même ligne peut servir deux fois.
order-lines-stray = L’une des lignes est fausse et ne doit pas être utilisée.
order-lines-line = Ligne
order-lines-letter = Lettre
order-lines-cases =
    La ligne { $test } teste le cas de base. Le premier appel récursif est la ligne { $first }, et le second est la ligne
    { $second }. Donne leurs lettres.
order-lines-hint = Associer trois des lignes aux trois étapes. Où vont d’abord les { fr-pieces-petits } ?

write-function-title = Écris la fonction
write-function-question = { $tier ->
    [support] Complète les deux lignes manquantes.
    [extension] Écris la fonction en prenant pour cas de base <code>{ $n }</code> = 0, quand il n’y a rien à déplacer. Elle ne doit contenir qu’une seule instruction d’affichage.
   *[core] Cache les lignes mélangées, et écris la fonction en entier, avec son indentation. Indique le cas de base et le cas récursif.
}
write-function-hint = Dire chaque appel à voix haute : « déplacer n − 1 { pieces } d’ici à là ».

binary-method-title = En pleine partie
binary-method-rule =
    Chaque { piece } a un trajet à faire, avec un départ, une arrivée et { fr-un-peg } relais. Écris le numéro du coup en binaire, avec un
    chiffre par { piece }, en partant { fr-du-grand-piece }. Si le chiffre est <b>0</b>, { fr-le-piece } est à son départ, et
    { fr-le-piece } suivant{ fr-e } va de ce départ vers le relais. Si le chiffre est <b>1</b>, { fr-le-piece } est à son arrivée, et
    { fr-le-piece } suivant{ fr-e } va du relais vers cette arrivée.
binary-method-question =
    On déplace une { tower } de { counted-pieces } de { $from } vers { $to } en un minimum de coups. Où se trouve chaque { piece }
    après le coup <b>{ $number }</b> ?
binary-method-digit = Chiffre
binary-method-journey = Son trajet
binary-method-from = Son départ
binary-method-to = Son arrivée
binary-method-place = { CAPITAL(fr-il) } est en
binary-method-last = Le dernier 1 indique { fr-quel } { piece } vient de bouger. C’est { fr-le-piece } { $gap }.
binary-method-hint = Le relais est { fr-le-peg } qui ne figure pas dans le trajet de { fr-ce } { piece }.

neighbours-title = Toujours par le milieu
neighbours-question =
    Désormais, aucun{ fr-e } { piece } ne peut passer directement de { $from } à { $to }, ni l’inverse. On note \(a_n\) le nombre minimal de coups pour
    amener une { tower } de \(n\) { pieces } de { $from } à { $to }. Les images montrent le cas \(n = 3\). Sous chaque image, écris combien de
    coups la séparent de l’image précédente, pour \(n\) { pieces }. Utilise \(a_(n-1)\) si nécessaire.
neighbours-stage = \(a_(n-1)\)
neighbours-recurrence = Donc \(a_n =\) { $gap }, avec \(a_1 = 2\).
neighbours-recurrence-answer = \(3a_(n-1) + 2\)
neighbours-terms = \(a_n\)
neighbours-solve = { $tier ->
    [support] Ajoute 1 à chaque nombre du tableau. Conjecture une formule pour \(a_n\).
    [extension] Trouve une formule pour \(a_n\) et démontre-la. Par combien de positions cette solution passe-t-elle ?
   *[core] Montre que la suite de terme général \(a_n + 1\) est géométrique, puis trouve une formule pour \(a_n\).
}
neighbours-solve-answer = \(a_n + 1 = 3(a_(n-1) + 1)\) et \(a_1 + 1 = 3\), donc \(a_n = 3^n - 1\).
neighbours-every-position = Il y a \(3^n\) positions, et une solution minimale n’en répète aucune : elle passe donc par toutes les positions.
neighbours-hint = { CAPITAL(fr-le-grand-piece) } doit bouger deux fois. Où doivent être les autres { pieces } à chacun de ces deux coups ?

one-way-title = Sens unique
one-way-question =
    Désormais, { fr-un-piece } ne peut se déplacer que dans le sens { $way }. On note \(q_n\) le nombre minimal de coups pour avancer une { tower } de
    \(n\) { pieces } d’un cran, et \(r_n\) pour l’avancer de deux crans. Les images montrent le cas de deux crans, avec \(n = 3\). Sous chaque
    image, écris combien de coups la séparent de l’image précédente, pour \(n\) { pieces }. Utilise \(q_(n-1)\) et \(r_(n-1)\) si nécessaire.
one-way-one = \(q_(n-1)\)
one-way-two = \(r_(n-1)\)
one-way-recurrences = Donc \(r_n =\) { $two }. De même, \(q_n =\) { $one }.
one-way-two-answer = \(2r_(n-1) + q_(n-1) + 2\)
one-way-one-answer = \(2r_(n-1) + 1\)
one-way-ones = \(q_n\)
one-way-twos = \(r_n\)
one-way-hint = À chaque étape, compter de combien de crans avance la petite { tower }.

easy-deal-title = Une donne facile
easy-deal-question = Dispose tes cartes comme sur l’image. Forme une séquence dans la colonne de ton choix. Tu peux y arriver en { counted-moves }.
easy-deal-hint = Chercher la plus forte carte. Est-elle déjà en tête d’une colonne ?

open-problem-title = Un problème de recherche
open-problem-question = { $level ->
    [primary] Et s’il y avait quatre { pegs } ? Déplace trois, quatre, puis cinq { pieces } avec le moins de coups possible. Que remarques-tu ?
    [programming]
        Au départ, les { pieces } sont n’importe où, mais chaque pile est dans l’ordre. Conçois une fonction qui les rassemble { on }
        { fr-un-peg } donné{ fr-e-peg }. Combien de coups peut-il lui falloir ?
    [sequences]
        On prend deux { pieces } de chaque { $game ->
            [patience] valeur
           *[other] taille
        }, et { fr-un-piece } peut aller { fr-sur } l’autre { piece } de sa paire. Trouve une relation de récurrence et une formule. Et si chaque paire
        doit finir dans le même ordre qu’au départ ?
    [university]
        Avec quatre { pegs }, dresse le tableau de tes meilleurs nombres de coups, jusqu’à dix { pieces }. Que remarques-tu sur les différences ?
        À quelle vitesse ces nombres croissent-ils ? Essaie avec cinq { pegs }.
    [club] { $game ->
       *[towers] Quelle est la plus longue façon de déplacer une tour sans jamais répéter une position ? Peux-tu passer par toutes les positions ? Existe-t-il une règle simple pour y arriver ?
        [trilogic]
            Distrait par le Fabricant de jouets, le Docteur joue un coup permis, mais mauvais. Combien de coups de plus cela lui coûte-t-il ? Cela
            dépend-il de la tuile qu’il a déplacée ?
        [patience] Étale les cartes par rangées de trois, de gauche à droite. Quelle donne de quatre cartes demande le plus de coups ? Et de cinq cartes ? Qu’est-ce qui rend une donne difficile ?
    }
   *[secondary]
        Change une règle du jeu. Par exemple, interdis les coups directs entre les deux { pegs } des extrémités. Note tes résultats, fais une
        conjecture, teste-la et essaie de l’expliquer.
}
open-problem-answer = { $level ->
    [primary] De 1 à 10 { pieces }, les nombres minimaux de coups sont { $four }. Les écarts sont 2, 2, puis 4, 4, 4, puis 8. Valoriser toute recherche organisée.
    [programming]
        S’il n’y a pas de { piece }, on s’arrête. Si { fr-le-grand-piece } est déjà sur la cible, on y rassemble les autres { pieces }. Sinon, on les rassemble
        { fr-sur-le-peg } relais, on amène { fr-le-grand-piece } sur la cible, puis on y amène les autres { pieces } avec la fonction habituelle. Il faut au
        plus \(2^n - 1\) coups.
    [sequences]
        Avec \(n\) paires, \(w_1 = 2\) et \(w_(n+1) = 2w_n + 2\), donc \(w_n = 2(2^n - 1)\). Cette solution échange les deux { largest }s { pieces }. Pour garder
        leur ordre, on déplace quatre fois la petite pile, et on joue trois coups avec ces deux { pieces }. Il faut alors \(2^(n+2) - 5\) coups.
    [university]
        Avec quatre { pegs }, les nombres de coups sont { $four }. Les différences valent deux fois 2, trois fois 4, quatre fois 8, et ainsi de suite : le nombre de
        coups ne double donc que lorsque la racine carrée de \(2n\) augmente de 1. Bousch a démontré en 2014 qu’on ne peut pas faire mieux. Avec cinq { pegs }, on
        obtient { $five }.
    [club] { $game ->
       *[towers]
            On peut passer par toutes les positions. De 1 à 4 { pieces }, les plus longs chemins comptent { $neighbours } coups, soit \(3^n - 1\). La règle est de ne
            jamais jouer directement entre la première tige et la dernière.
        [trilogic] Il perd un coup s’il devait jouer la plus petite tuile et qu’il l’a posée dans le mauvais coin. Tout autre mauvais coup lui coûte deux coups, car il doit revenir en arrière.
        [patience]
            Les donnes de quatre cartes les plus difficiles demandent { $fewer } coups, et celles de cinq cartes { $more }. Pour quatre cartes, étaler 2, 3, 4, 5. Dans une donne
            difficile, la plus forte carte n’est pas en tête d’une colonne, et des cartes faibles gênent le passage.
    }
   *[secondary]
        Avec cette règle, les nombres minimaux de coups pour aller d’une extrémité à l’autre sont { $neighbours }. Chaque nombre est le triple du précédent, plus deux.
        D’autres règles donnent d’autres réponses.
}
open-problem-hint = Commencer par les plus petits cas, et noter les résultats dans un tableau.
start-label = <b>Pour démarrer :</b>
start-tries =
    Avec deux { pieces }, déplace d’abord { fr-le-petit-piece } de { $from } vers { $spare }. Maintenant, { fr-le-grand-piece }
    peut bouger.
start-legal = { $legal ->
    [true] Le coup de la première image est permis, car { fr-le-piece } ne va pas { fr-sur } { fr-un-piece } { smaller }. Entoure oui.
   *[false] Le coup de la première image est interdit, car { $reason }. Entoure non.
}
start-test-it = Note dans un tableau ce que prévoit ta règle et ce que tu trouves en jouant. Les résultats sont-ils les mêmes ?
start-legend = Applique ta formule avec \(n = 64\). Le résultat est aussi le nombre de secondes : divise-le par le nombre de secondes d’une année.
start-call-tree = La case du haut est l’appel lui-même. Il affiche le coup du milieu, { $from } → { $to }, qui est le coup numéro 4.
start-stack = Le premier appel est { $first }. Il attend la fin de { $second }.
start-bug =
    Écris ce qu’affiche la fonction correcte, et cherche le premier coup qui diffère. Le coup 1 ne dépend que du premier appel
    récursif.
start-terms = Les \(n\) autres { pieces } doivent { fr-tous } être { fr-sur-le-troisieme-peg }, ce qui demande \(u_n\) coups. Que se passe-t-il ensuite ?
start-geometric = \(v_(n+1) = u_(n+1) + 1 = (2u_n + 1) + 1\). Mets maintenant 2 en facteur.
start-guided-proof =
    Pour a), applique ta formule avec \(n = 1\). Pour b), pars de \(u_(k+1) = 2u_k + 1\) et remplace \(u_k\) par ta
    formule.
start-threshold = \(2^n - 1 > { $bound }\) équivaut à \(2^n > { $more }\). Prends maintenant le logarithme des deux membres.
start-recurrence =
    \(T_1 = 1\). Avant que { fr-le-grand-piece } puisse bouger, les \(n - 1\) autres { pieces } doivent aller
    { fr-sur-le-troisieme-peg }, ce qui demande au moins \(T_(n-1)\) coups.
start-induction =
    Vérifie ta formule pour \(n = 1\). Suppose ensuite qu’elle est vraie au rang \(k\), et reporte-la dans la relation de récurrence qui donne
    \(T_(k+1)\).
start-distance = Un plus court chemin passe d’abord par { $label }.
start-iterative = Le prochain coup a un numéro impair. C’est donc { fr-le-petit-piece } qui bouge : { $from } → { $to }.
start-sierpinski = Il y a une copie pour chaque emplacement possible { fr-du-grand-piece }. Regarde la première lettre des étiquettes.
start-circling = { CAPITAL(fr-le-piece) } { $piece } va d’abord en { $peg }. Continue à noter où { fr-il } arrive.
start-whereabouts =
    Pour la tuile 10, divise { $number } par 1024. L’arrondi est { $times } : la tuile 10 a donc bougé une fois, de { $from } vers
    { $to }.
start-book = Le premier coup du livre est « { book-move } ».
start-strategy = Le 10 et le 9 sont à leur place : c’est donc au tour du 8. Regarde sous le 8, puis sous le 9.
start-winnable = Quelles cartes peuvent aller dans une colonne vide ? Quelles cartes peuvent aller sous la plus forte carte ?

## Le matériel à découper

kit-title = { $title } : matériel
kit-mat = Le plateau : ne découpe pas cette page
kit-pieces = Les { pieces } : découpe-les
kit-aim = Empile les { pieces } dans l’ordre sur un emplacement. Tu dois ensuite { fr-tous } les amener sur un autre emplacement.
kit-fewest = Mon record (en coups)
kit-cut = Découpe le long de ce trait pour garder le plateau. Découpe ensuite les { pieces }.
kit-bar = Une barre de 5 centimètres
kit-check = Cette barre doit mesurer 5 cm. Sinon, changez l’échelle d’impression : pour 5,5 cm, prenez 91 %.

## La grille des réponses

grid-about = Chaque colonne numérotée est une question. Quand l’élève écrit des coups, toute autre solution aussi courte est juste.
grid-positions = Une position se lit du bas vers le haut de chaque pile.
grid-version = Version
grid-via = par { $peg }
grid-total = total { $count }
grid-shared = Réponses communes à tous
grid-piece = { piece } { $piece }
grid-move = coup { $number }
grid-years = \({ $billions } * 10^9\) années
grid-least = \(n = { $n }\)

## La page d’accueil d’une séance

lesson-tree = Arbre des appels
lesson-tree-about = Comment le jeu se décompose en jeux plus petits.
lesson-key-idea = L’idée clé
lesson-key-idea-about = { CAPITAL(fr-tous) } les { pieces } sauf { fr-le-grand } bougent d’un seul bloc.
lesson-strip = Coup par coup
lesson-strip-about = Les premières positions, dans une grille.
lesson-graph = Graphe des positions
lesson-graph-about = Toutes les positions, et le chemin qui les traverse.
lesson-growth = Croissance
lesson-growth-about = Le nombre minimal de coups pour une { tower } de 1 à 10 { pieces }.
lesson-growth-log = Croissance en échelle logarithmique
lesson-growth-log-about = Jusqu’à 64 { pieces }, c’est une droite.
lesson-doubling = Doubler et ajouter 1
lesson-doubling-about = Chaque barre vaut deux fois la précédente, plus un.
lesson-legend = La légende
lesson-legend-about = Le temps qu’il faut pour 64 { disc }s, à un coup par seconde.
lesson-title = { $title } : une séance
lesson-puzzle = Une séance avec { counted-pieces } et { $pegs } { pegs }.
lesson-own-list = Votre liste compte { $count } { $count ->
    [one] coup permis
   *[other] coups permis
}.
lesson-shortest = La { $proved ->
    [false] meilleure solution connue
   *[true] solution la plus courte
} compte { counted-moves }.
lesson-open-player = Ouvrir le jeu interactif
lesson-animation-alt = Une animation du jeu
lesson-to-print = À imprimer
lesson-worksheet = Fiche élève
lesson-worksheet-about = En noir et blanc, prête à photocopier.
lesson-key-about = Les mêmes pages, avec les réponses.
lesson-kit = Matériel à découper
lesson-kit-about = Un plateau et des { pieces } en taille réelle.
lesson-notes-about = Ce qu’il faut faire et demander à chaque étape, et les réponses attendues.
lesson-to-show = Autres supports à projeter
lesson-cut-short = Seul le début est montré : { $shown } sur { counted-moves }.
lesson-start-alt = Le départ
lesson-player = Jeu interactif
lesson-player-about = Mettez en pause, avancez pas à pas ou laissez un élève essayer. Fonctionne hors ligne.
lesson-pupils-player = Jeu pour les élèves
lesson-pupils-player-about = Envoyez ce seul fichier à la classe. Il ne montre pas la solution et cache le minimum de coups tant que le casse-tête n’est pas résolu.
lesson-open-pupils-player = Ouvrir le jeu des élèves
lesson-first-move-alt = Le premier coup
lesson-talk = L’exposé
lesson-talk-alt = La première diapositive de l’exposé
lesson-talk-about = Une diapositive par idée, avec les mêmes consignes dans ses notes. Tout le texte est modifiable.
lesson-slides = Diaporama
lesson-slides-about = Un coup par clic.
lesson-powerpoint-cut-short = Le fichier PowerPoint contient les { $count } premiers.
lesson-slides-with-code = Avec le code
lesson-middle-alt = Le milieu de la partie
lesson-animation = Animation
lesson-animation-about = À glisser dans une diapositive ou une page.
lesson-end-alt = La dernière image
lesson-frames = Images
lesson-frames-about = { $count } { $count ->
    [one] image
   *[other] images
}, une par position.
lesson-frames-folder = Tout voir
frames-title = { $title } : images
frames-about = Chacune est un fichier SVG du dossier « frames », prêt à glisser dans un document.
frames-back = Retour à la séance
lesson-diagrams = Schémas
lesson-first-plan = 1. Lisez le déroulement
lesson-first-print = 2. Imprimez
lesson-first-show = 3. Projetez l’exposé
lesson-sheets-about = Une fiche et un ticket de sortie par élève, et le matériel pour chaque binôme.
lesson-at-a-glance = Les { $minutes } minutes en un coup d’œil
lesson-second-talk = L’exposé de la seconde séance
lesson-film = Film
lesson-ticket = Ticket de sortie
lesson-ticket-about = Deux questions pour les trois dernières minutes.
lesson-tier-about = { $tier ->
    [support] Cette fiche donne les premières étapes et une page de pièces à découper. Elle porte un point en bas de page.
    [extension] Cette fiche propose des cas plus difficiles et un problème de recherche. Elle porte trois points en bas de page.
   *[core] Cette fiche convient à la plupart des élèves. Elle porte deux points en bas de page.
}

## La fiche de l’enseignant

notes-title = { $title } : fiche de l’enseignant
notes-heading = Fiche de l’enseignant
notes-before = Avant la séance
notes-preparation =
    Imprimez une fiche et un ticket de sortie par élève. Imprimez le matériel pour chaque binôme et découpez-le à l’avance : comptez environ 20 minutes pour une classe. { $game ->
       *[towers] Des pièces de monnaie de tailles différentes font aussi l’affaire.
        [trilogic] Le carton dure plus longtemps que le papier.
        [patience] Une couleur d’un vrai jeu de cartes convient encore mieux.
    }
notes-calculators = Les élèves auront besoin d’une calculatrice.
notes-films = Les films de l’exposé se lancent tout seuls dans le diaporama ; le PDF montre leur dernière image.
notes-objective = Objectif
notes-known = Prérequis
notes-over-two = Cet objectif demande aussi les étapes de la seconde séance.
notes-hand-out = Distribuez les fiches à cette étape.
notes-pupils-do = Faites faire { $count ->
    [one] la
   *[other] les
} { notes-questions }.
notes-tiers =
    Les trois fiches ont les mêmes questions, sous les mêmes numéros : la classe peut donc travailler ensemble. Les points en bas de page
    les distinguent : un pour le soutien, deux pour la fiche standard et trois pour l’approfondissement.
notes-first-lesson = La séance : { $minutes } minutes
notes-second-lesson = Une seconde séance : au moins { $minutes } minutes
notes-second-about = Ces étapes ne tiennent pas dans la première séance. Leurs diapositives sont dans le second exposé.
notes-second-long = Elles demandent plus d’une séance de { $minutes } minutes : arrêtez-vous après l’étape de votre choix, et reprenez là la fois suivante.
notes-span = { $from }–{ $to } min
notes-slides = { $count ->
    [one] diapositive { $first }
   *[other] diapositives { $first }–{ $last }
}
notes-questions = { $count ->
    [one] question { $numbers }
   *[other] questions { $numbers }
}
notes-ask = <b>Demandez :</b> { $ask } <b>Attendu :</b> { $expect }
notes-if-stuck = <b>En cas de blocage à la question { $number } :</b> { $hint }
notes-ticket = Les réponses du ticket de sortie
notes-timing = Déroulement et coups de pouce
notes-minutes = Minutes
notes-activity = Activité
notes-stuck = En cas de blocage
notes-introduce = Présentation du jeu
notes-introduce-hint = Projetez l’exposé jusqu’à « { talk-try-title } ». Faites jouer un élève dans le mode « { player-try } » du jeu interactif, qui explique chaque coup interdit.
notes-sum-up = Bilan
notes-sum-up-hint = Projetez la fin de l’exposé, à partir de l’idée clé.
notes-mathematics = Le contenu mathématique
notes-recursion =
    Pour déplacer une { tower } de \(n\) { pieces }, on met de côté les \(n - 1\) { fr-petits } { pieces }, on déplace
    { fr-le-grand-piece }, puis on ramène les \(n - 1\) autres { pieces }. On ne peut pas faire plus court. Avec trois { pegs }, chaque
    { piece } de plus double donc le nombre de coups et en ajoute un : 1, 3, 7, 15, …, \(2^n - 1\).
notes-doubling =
    Pour déplacer toute une { tower }, on met de côté les { fr-pieces-petits }, on déplace { fr-le-grand-piece }, puis on ramène
    les { fr-pieces-petits }. On résout ainsi deux fois le petit problème, avec un coup de plus. Avec trois { pegs }, les nombres minimaux de
    coups sont donc 1, 3, 7, 15, 31 : on double, puis on ajoute 1.
notes-deal =
    On gagne une donne en plaçant les cartes de la plus forte à la plus faible. On vide d’abord une colonne pour le 10. Puis, pour chaque carte
    suivante, on amène dans la colonne relais les cartes qui la bloquent ou qui occupent sa place, et on la déplace. Aucune formule ne donne le
    nombre minimal de coups d’une donne ; nos valeurs viennent d’une recherche par ordinateur.
notes-scrambled =
    Le casse-tête de cette séance ne va pas d’une { tower } complète à une autre : ces nombres ne s’y appliquent donc pas. Partez
    { fr-du-grand-piece } mal placé{ fr-e } : { fr-tous } les { fr-pieces-petits } doivent d’abord lui laisser la voie libre.
notes-tidy-first =
    <b>« On commence par ranger ce qu’on peut. »</b> Les { fr-pieces-petits } devront bouger à nouveau. Demandez d’abord ce dont
    { fr-le-grand-piece } a besoin.
notes-other-puzzle =
    Il s’agit là du jeu classique, celui de la plupart des exercices. Le casse-tête propre à la séance a
    { $pegs } { pegs }, et les nombres de coups y sont différents.
notes-shortest = Le casse-tête de cette séance demande { counted-moves }{ $proved ->
    [false] {" "}par la meilleure méthode connue, dont il n’est pas démontré qu’elle est la plus courte
   *[true] {""}
}.
notes-misconceptions = Erreurs fréquentes
notes-first-move =
    <b>« Le premier coup va toujours vers l’arrivée. »</b> Pour une { tower } complète, c’est vrai si le nombre de { pieces } est impair. S’il est
    pair, le premier coup va vers { fr-le-peg } relais.
notes-next-size = <b>« { CAPITAL(fr-un-piece) } ne peut aller que { fr-sur } { fr-le-piece } qui porte le numéro suivant. »</b> N’importe { fr-quel } { piece } { largest } convient.
notes-twice = <b>« Deux fois plus de { pieces }, deux fois plus de coups. »</b> Il faut 7 coups pour trois { pieces }, mais 63 coups pour six.
notes-table-is-proof =
    <b>« Ça marche dans le tableau, donc c’est démontré. »</b> La vraie raison tient à ce qui doit se passer avant que
    { fr-le-grand-piece } puisse bouger.
notes-fixed-roles = <b>« Source, cible et relais sont des emplacements fixes. »</b> Ce sont des rôles, qui changent à chaque appel.
notes-upper-bound =
    <b>« La récursivité montre que c’est le minimum. »</b> Elle ne donne qu’une majoration. La minoration demande
    un autre argument.
notes-lost-deals =
    <b>« Certaines donnes sont impossibles. »</b> Toutes peuvent être gagnées, mais une donne au hasard demande souvent bien plus de 100 coups.
    Prenez une donne de la fiche.

## Le déroulement d’une séance. Chaque étape a un titre, une consigne, une question à poser et la réponse attendue, avec les variables de l’exposé.

plan-objective = { $level ->
    [primary] Les élèves jouent en respectant les règles, relèvent leurs records et utilisent trois étapes pour prévoir le nombre de coups d’une { tower } plus grande.
    [programming] Les élèves identifient le cas de base et le cas récursif, écrivent la fonction récursive et suivent sa pile d’appels.
    [sequences] Les élèves établissent une relation de récurrence, la résolvent à l’aide d’une suite géométrique, démontrent la formule par récurrence, puis font de même avec une nouvelle règle.
    [university] Les étudiants démontrent que la solution récursive est la plus courte, lisent une position dans l’écriture binaire du numéro d’un coup et établissent la relation de récurrence d’une variante.
    [club] { $game ->
       *[towers] Les élèves résolvent le casse-tête sans récursivité, et relient ses coups aux nombres binaires et au triangle de Sierpiński.
        [trilogic] Les élèves calculent le nombre de coups accordé au Docteur, et trouvent où est chaque tuile après n’importe quel coup.
        [patience] Les élèves gagnent des donnes grâce à une stratégie, et expliquent pourquoi on peut gagner toutes les donnes.
    }
   *[secondary] Les élèves font une conjecture à partir de leurs résultats, la testent, l’expliquent et trouvent une formule pour le nombre minimal de coups.
}

plan-known = { $level ->
    [primary] Les élèves savent additionner et doubler des nombres à deux chiffres, et compléter un tableau. Ils n’ont pas besoin de connaître le jeu.
    [programming] Les élèves savent écrire une fonction avec des paramètres et une instruction conditionnelle. Ils n’ont pas besoin de connaître la récursivité.
    [sequences]
        Les élèves connaissent les suites géométriques et les règles de calcul sur les puissances, et ont déjà vu une démonstration par récurrence. Si ce
        raisonnement est nouveau, étudiez d’abord sa diapositive avec eux. Les deux dernières questions utilisent le logarithme et l’écriture binaire.
    [university] Les étudiants connaissent le raisonnement par récurrence, les sommes géométriques et l’écriture binaire.
    [club] { $game ->
       *[towers] Les élèves savent calculer un double et une moitié, et écrire un petit nombre en binaire. Ils n’ont pas besoin de connaître le jeu.
        [trilogic] Les élèves savent doubler, diviser et arrondir. Ils n’ont pas besoin de connaître le jeu.
        [patience] Il suffit de savoir suivre un raisonnement.
    }
   *[secondary] Les élèves savent prolonger une suite de nombres, écrire des puissances de 2 et remplacer une lettre par un nombre dans une formule.
}

plan-tale = Raconter l’histoire
plan-tale-do = Rassemblez la classe devant l’écran, avec de vrai{ fr-e }s { pieces } en main. { $game ->
   *[towers]
        Racontez : « Dans un temple lointain se dressaient trois grandes tiges. Sur la première, il y avait une tour de { disc }s d’or. Les prêtres devaient
        l’amener sur la dernière tige. Mais les { disc }s étaient si lourds qu’on ne pouvait en soulever qu’un à la fois, et si minces qu’un grand { disc }
        aurait écrasé un petit. »
    [trilogic]
        Racontez : « Le Docteur voyage dans le temps. Un jour, il arrive dans le monde du Fabricant de jouets, qui adore jouer et déteste perdre. “Déplace ma
        pyramide vers un autre coin, lui dit le Fabricant, une tuile à la fois. Un seul coup de trop, et tu seras mon jouet pour toujours.” »
    [patience]
        Racontez : « Il y a plus de cent ans, quand la télévision n’existait pas, on jouait à ce jeu les soirs de pluie. Au début, les cartes sont en
        désordre. On gagne si on arrive à toutes les ranger dans une seule colonne, avec la plus forte carte en haut. Cela s’appelle une séquence. »
}
plan-tale-ask = Comment pourrait-on faire ?
plan-tale-expect = Un élève voudra prendre { fr-tous } les { pieces } à la fois. Cela amène les règles.

plan-first-rules = Apprendre les règles
plan-first-rules-do =
    Montrez un coup permis et un coup interdit. Faites voter la classe, pouce levé ou pouce baissé, sur chacune des trois images.
    Donnez ensuite le matériel à chaque binôme.
plan-first-rules-ask = Pourquoi le coup de l’image 2 est-il interdit ?
plan-first-rules-expect = { CAPITAL(fr-le-grand-piece) } irait { fr-sur } { fr-un-piece } { smaller }. Les deux autres coups sont permis.

plan-first-play = Jouer en binômes
plan-first-play-do = { $game ->
    [patience] C’est un nouveau jeu : les cartes sont dans l’ordre au départ, et doivent toutes passer dans une autre colonne.
   *[other] Laissez les élèves jouer avant d’écrire quoi que ce soit.
} Les binômes jouent avec deux { pieces }, puis avec trois. Un élève joue, et l’autre compte. Au bout de cinq minutes, demandez à ceux qui ont réussi avec trois { pieces } d’essayer avec quatre.
plan-first-play-ask = Pouvez-vous recommencer en moins de coups ?
plan-first-play-expect =
    Il faut 3 coups pour deux { pieces }, 7 pour trois et 15 pour quatre. Ne le dites pas : laissez les élèves battre les records des autres.

plan-our-results = Mettre les résultats en commun
plan-our-results-do =
    Reproduisez la grille au tableau, et inscrivez le record pour chaque { tower }. Un binôme qui annonce un record le montre à la classe. Si
    personne n’a déplacé quatre { pieces } en 15 coups, notez le meilleur résultat obtenu, et revenez-y plus tard.
plan-our-results-ask = Que remarquez-vous sur les nombres 1, 3, 7 et 15 ?
plan-our-results-expect = Ils sont tous impairs. Les écarts sont 2, 4 et 8. Chaque record est le double du record précédent, plus un.

plan-secret = Découvrir le secret
plan-secret-do =
    Mimez les trois étapes avec quatre { pieces }, en tenant ensemble les trois { fr-petits } { pieces }. Précisez que c’est pour faire
    semblant : ce geste remplace toute la partie à trois { pieces }. Les élèves cherchent le nombre de coups de chaque étape.
    Projetez ensuite la deuxième diapositive pour vérifier.
plan-secret-ask = Qu’est-ce qui gêne { fr-le-grand-piece } ? Où peut-on mettre ces { pieces } ?
plan-secret-expect =
    Les trois { fr-pieces-petits } { fr-le } gênent, et { fr-ils } doivent { fr-tous } aller en { $b }. Pour quatre { pieces }, il faut donc 7 + 1 + 7 =
    15 coups.

plan-best-way = Écrire la meilleure solution
plan-best-way-do =
    Dans le diaporama, chaque clic joue un coup de la partie à trois { pieces }. Faites annoncer chaque coup par la classe avant de cliquer.
    Les élèves jouent ensuite eux-mêmes et notent leurs coups.
plan-best-way-ask = { CAPITAL(fr-quel) } { piece } bouge le plus souvent ?
plan-best-way-expect = C’est { fr-le-petit-piece }. { CAPITAL(fr-il) } bouge un coup sur deux.

plan-referee = Jouer les arbitres
plan-referee-do = Les élèves jugent seuls chaque image, puis comparent leurs réponses avec un camarade, à l’aide du matériel.
plan-referee-ask = Comment savez-vous que ce coup est interdit ?
plan-referee-expect = La réponse doit citer deux { pieces } : { fr-le-piece } qui bouge, et { fr-le-piece } { smaller } qu’{ fr-il } rejoindrait.

plan-first-move = Choisir le premier coup
plan-first-move-do = Projetez l’astuce. Les binômes réessaient ensuite avec quatre { pieces }, en visant 15 coups.
plan-first-move-ask = Avec cinq { pieces }, vers où faut-il jouer le premier coup ?
plan-first-move-expect = Il faut jouer vers { $c }, car cinq est impair.

plan-doubling = Voir le nombre de coups doubler
plan-doubling-do = Projetez les barres. Prolongez ensuite la liste des records avec la classe, aussi loin qu’elle peut aller.
plan-doubling-ask = Pour cinq { pieces }, il faut 31 coups. Combien en faut-il pour six { pieces } ?
plan-doubling-expect = Il faut 31 + 1 + 31 = 63 coups.

plan-story = Présenter la situation
plan-story-do = Donnez le matériel à chaque binôme, et racontez l’histoire.
plan-story-ask = { $game ->
   *[towers] À votre avis, combien de coups faut-il pour huit { disc }s ?
    [trilogic] À votre avis, combien de coups faut-il pour dix tuiles ?
    [patience] Peut-on gagner toutes les donnes ?
}
plan-story-expect = { $game ->
   *[towers] La plupart des estimations sont bien trop basses. Notez-en quelques-unes au tableau. La réponse, { $eight }, figure dans les notes de la dernière diapositive.
    [trilogic] La plupart des estimations sont bien trop basses. Notez-en quelques-unes au tableau, et gardez la réponse pour vous : la classe la calculera.
    [patience] Faites voter, et gardez la réponse pour la fin. On peut gagner toutes les donnes.
}

plan-rules = Fixer les règles
plan-rules-do = Montrez les deux coups avec le matériel.
plan-rules-ask = Pourquoi le second coup est-il interdit ?
plan-rules-expect = { CAPITAL(fr-le-piece) } irait { fr-sur } { fr-un-piece } { smaller }.

plan-play = Jouer en binômes
plan-play-do = { $game ->
    [patience] C’est un nouveau jeu : les cartes sont dans l’ordre au départ, et doivent toutes passer dans une autre colonne. Dans
   *[other] Dans
} chaque binôme, l’un joue et l’autre compte. Relevez les records au tableau. { $level ->
    [secondary] Les binômes jouent avec { fr-un }, deux, puis trois { pieces }. Ne les laissez pas encore essayer avec quatre.
   *[other] Les binômes qui ont fini essaient avec quatre { pieces }.
}
plan-play-ask = Peut-on réussir en moins de coups ? Comment le savez-vous ?
plan-play-expect = Il faut 3 coups pour deux { pieces }, 7 pour trois et 15 pour quatre. À ce stade, peu savent dire pourquoi on ne peut pas faire plus court.

plan-conjecture = Faire une conjecture
plan-conjecture-do = Les élèves écrivent leurs résultats et une règle, avant que quiconque en propose une à voix haute. Relevez ensuite les prévisions.
plan-conjecture-ask = Que prévoit votre règle pour quatre { pieces } ?
plan-conjecture-expect = Beaucoup disent 13, car les premiers écarts sont 2 et 4. Certains disent 15. Ne tranchez pas.

plan-test = Tester la conjecture
plan-test-do =
    Projetez les deux règles concurrentes. Les binômes jouent avec quatre { pieces } et corrigent leur règle. Ne passez à la diapositive
    suivante que lorsqu’ils l’ont fait.
plan-test-ask = Personne n’a réussi en 13 coups. Cela prouve-t-il que c’est impossible ?
plan-test-expect = Non. Peut-être que personne n’a été assez astucieux. Il faut une raison, et c’est l’objet de l’étape suivante.

plan-key-idea = Trouver l’idée clé
plan-key-idea-do =
    Les binômes répondent à la première diapositive avec leur matériel, et comptent les coups avant et après le déplacement
    { fr-du-grand-piece }. Projetez ensuite les images et le film pour vérifier.
plan-key-idea-ask = Où doivent être les autres { pieces } quand { fr-le-grand-piece } passe de { $a } à { $c } ?
plan-key-idea-expect = { CAPITAL(fr-ils) } doivent { fr-tous } être en { $b }. On résout donc deux fois le petit problème, avec un coup entre les deux : 7 + 1 + 7 = 15.

plan-formula = Trouver une formule
plan-formula-do =
    Les élèves ajoutent 1 à chaque nombre de coups et cherchent une formule. Ne projetez la deuxième diapositive et le film que lorsque la plupart
    en ont trouvé une.
plan-formula-ask = Comment trouver le nombre de coups pour 20 { pieces } sans faire de tableau ?
plan-formula-expect =
    En ajoutant 1 à chaque nombre de coups, on obtient une puissance de 2 : pour \(n\) { pieces }, il faut donc \(2^n - 1\) coups. Une erreur fréquente
    est \(n^2 - 1\) : faites-la tester avec trois { pieces }.

plan-three = Écrire la meilleure solution
plan-three-do =
    Dans le diaporama, chaque clic joue un coup. Faites annoncer chaque coup par la classe avant de cliquer. Les élèves écrivent ensuite une
    solution.
plan-three-ask = { CAPITAL(fr-quel) } { piece } bouge le plus souvent, et où va-t-{ fr-il } ?
plan-three-expect = { CAPITAL(fr-le-petit-piece) } bouge un coup sur deux, et tourne toujours dans le même sens.

plan-growth = Observer la croissance
plan-growth-do = Lancez le film, puis projetez le graphique.
plan-growth-ask = Si le point pour six { pieces } était à un mètre de haut, à quelle hauteur serait le point pour dix { pieces } ?
plan-growth-expect = Il serait à environ { $metres } mètres de haut, car il faut { $ten } coups au lieu de 63.

plan-legend = La fin du monde
plan-legend-do =
    Racontez la légende des 64 { disc }s d’or, et faites voter. Laissez la classe essayer de calculer la durée avant de donner la
    réponse.
plan-legend-ask = Faudra-t-il une semaine, un an, toute une vie, ou davantage ?
plan-legend-expect = Peu choisissent « davantage ». Il faut environ 585 milliards d’années.

plan-puzzles = D’autres casse-tête
plan-puzzles-do = Les binômes reproduisent chaque position avec le matériel.
plan-puzzles-ask = À { fr-quel } { piece } faut-il penser d’abord ?
plan-puzzles-expect = Il faut penser d’abord { fr-au } { largest } { piece } qui n’est pas encore à sa place.

plan-cases = Nommer les deux cas
plan-cases-do =
    Écrivez « cas de base » et « cas récursif » au tableau, et laissez-les affichés. Faites jouer la scène : un élève ne déplace que
    { fr-le-grand-piece } et demande à son voisin de déplacer le reste ; le voisin fait de même.
plan-cases-ask = Qui n’a besoin de demander de l’aide à personne ?
plan-cases-expect = C’est l’élève qui n’a qu’{ fr-un-piece }. C’est le cas de base ; sans lui, les demandes ne s’arrêteraient jamais.

plan-order = Ordonner les lignes
plan-order-do = Les binômes remettent dans l’ordre les lignes mélangées. Ne projetez pas le code.
plan-order-ask = Quelle ligne correspond à l’étape 1, et comment la distinguer de l’étape 3 ?
plan-order-expect = À l’étape 1, les { fr-pieces-petits } vont vers { fr-le-peg } relais ; à l’étape 3, { fr-ils } en viennent.

plan-write = Écrire la fonction
plan-write-do =
    Les élèves travaillent d’abord sur la fiche ou sur ordinateur. Projetez ensuite cette diapositive pour qu’ils vérifient leur travail. La fonction de
    la fiche d’approfondissement est dans son corrigé. Pour les questions suivantes, tous utilisent la fonction de la diapositive.
plan-write-ask = Que se passerait-il sans le test du cas de base ?
plan-write-expect = La fonction continuerait de s’appeler, avec des valeurs de n négatives, jusqu’à ce que la pile soit pleine.

plan-stack = Suivre la pile
plan-stack-do =
    Écrivez chaque appel sur un papillon adhésif. Posez-le sur un tas quand l’appel commence, et retirez-le quand l’appel se termine. Ce
    tas est la pile d’appels. Les élèves suivent ensuite une pile par eux-mêmes.
plan-stack-ask = Après le coup 1, quel appel quitte la pile ? Que se passe-t-il ensuite ?
plan-stack-expect =
    L’appel pour { fr-un-piece } se termine. L’appel pour deux { pieces } reprend là où il attendait, et affiche le coup 2.

plan-tree = Dessiner l’arbre des appels
plan-tree-do = Lancez le film, puis projetez l’arbre terminé. Les élèves complètent ensuite leur propre arbre.
plan-tree-ask = Combien y a-t-il d’appels pour dix { pieces } ? Combien sont dans la pile en même temps ?
plan-tree-expect = Il y a { $ten } appels, mais jamais plus de dix à la fois.

plan-debug = Trouver le bug
plan-debug-do = Les élèves comparent, coup par coup, l’affichage erroné et l’affichage correct.
plan-debug-ask = Le premier coup est-il juste ? Que peut-on en déduire ?
plan-debug-expect =
    Si le premier coup est faux, le premier appel récursif l’est aussi. Si les deux premiers coups sont justes, l’erreur est dans le
    second appel.

plan-recurrence = Établir la relation de récurrence
plan-recurrence-do = Construisez la relation de récurrence au tableau à partir des trois étapes, puis projetez la diapositive.
plan-recurrence-ask = Pourquoi a-t-on besoin de la première ligne, en plus de la deuxième ?
plan-recurrence-expect = Sans premier terme, on n’a pas de point de départ. Un autre premier terme donnerait une autre suite.

plan-bound = Démontrer la minoration
plan-bound-do = Les étudiants cherchent d’abord le raisonnement par eux-mêmes, et itèrent la relation de récurrence. Projetez ensuite la diapositive.
plan-bound-ask = Nous avons une méthode qui demande ce nombre de coups. Avons-nous montré qu’aucune méthode ne fait mieux ?
plan-bound-expect = Non. Il faut un raisonnement qui vaille pour toutes les solutions, y compris celles qui déplacent deux fois { fr-le-grand-piece }.

plan-geometric = Trouver le terme général
plan-geometric-do = Les élèves ajoutent 1 à chaque terme et traitent la question. Projetez ensuite la diapositive pour vérifier.
plan-geometric-ask = Qu’obtient-on en ajoutant 1 à chacun des nombres 1, 3, 7 et 15 ?
plan-geometric-expect = On obtient 2, 4, 8 et 16, les premiers termes d’une suite géométrique de raison 2.

plan-induction = Démontrer par récurrence
plan-induction-do = Mettez-vous d’accord sur ce qu’il faut démontrer, et laissez la classe rédiger. Projetez ensuite la diapositive pour vérifier.
plan-induction-ask = Où utilise-t-on la relation de récurrence, et où utilise-t-on l’hypothèse de récurrence ?
plan-induction-expect = La relation donne la première ligne de l’hérédité, et l’hypothèse donne la deuxième.

plan-threshold = Chercher un seuil
plan-threshold-do = Les élèves ont besoin d’une calculatrice. Faites-leur d’abord estimer la réponse.
plan-threshold-ask = Combien de { pieces } faut-il ajouter pour multiplier le nombre de coups par mille environ ?
plan-threshold-expect = Il faut en ajouter dix, car \(2^10 = 1024\).

plan-binary = Apprendre la méthode binaire
plan-binary-do =
    Lancez le film. Traitez l’exemple chiffre par chiffre, en reproduisant la position avec le matériel pour vérifier la place de chaque
    { piece }. Ne donnez la question qu’ensuite.
plan-binary-ask = Avec quatre { pieces }, pourquoi le premier chiffre indique-t-il où est { fr-le-grand-piece } ?
plan-binary-expect = { CAPITAL(fr-ce) } { piece } ne bouge qu’une fois, au coup 8. C’est justement à 8 que le premier des quatre chiffres binaires passe à 1.

plan-neighbours = Changer la règle
plan-neighbours-do =
    Les binômes essaient la nouvelle règle avec deux { pieces }, puis complètent les étapes sur la fiche. Projetez ensuite la deuxième
    diapositive.
plan-neighbours-ask = Combien de fois la petite { tower } doit-elle maintenant traverser le plateau ?
plan-neighbours-expect = Elle le traverse trois fois, car { fr-le-grand-piece } doit bouger deux fois. Pour deux { pieces }, il faut 8 coups.

plan-one-way = Tourner à sens unique
plan-one-way-do =
    Établissez ensemble la relation de récurrence pour un cran, à partir de la deuxième diapositive. Les étudiants traitent ensuite le cas de deux
    crans sur la fiche, avant que vous projetiez la troisième diapositive.
plan-one-way-ask = Pourquoi une seule suite ne suffit-elle pas ?
plan-one-way-expect =
    Pour avancer une { tower } d’un cran, il faut avancer la petite { tower } de deux crans. Chaque suite dépend donc de l’autre.

plan-four-pegs = Ajouter { fr-un-peg }
plan-four-pegs-do =
    Lisez la relation de récurrence sur les images. Avec \(k\) { pieces } de côté, il faut \(2T_(k,4) + 2^(n-k) - 1\) coups, et l’on
    choisit le meilleur \(k\). Dressez le tableau ensemble : pour 3, 4, 5 et 6 { pieces }, prenez \(k\) égal à 1, 2, 3 et 3.
plan-four-pegs-ask = Le raisonnement de la minoration est-il encore valable ?
plan-four-pegs-expect =
    Non. Quand { fr-le-grand-piece } bouge, les autres { pieces } peuvent former deux piles. Les nombres de coups sont 1, 3, 5, 9, 13 et
    17.

plan-graph = Représenter toutes les positions
plan-graph-do = Lancez le film. Cherchez ensuite ensemble le départ et l’arrivée sur le graphe.
plan-graph-ask = Pourquoi y a-t-il trois copies du petit graphe ?
plan-graph-expect = { CAPITAL(fr-le-grand-piece) } a trois emplacements possibles et, dans chaque cas, les autres { pieces } bougent comme en son absence.

plan-iterative = Jouer sans réfléchir
plan-iterative-do = Les binômes reproduisent la position et continuent la partie en suivant la règle. Ils font ensuite de même à partir de la position de la fiche.
plan-iterative-ask = Quel est le coup 6 ?
plan-iterative-expect =
    { CAPITAL(fr-le) } deuxième { smallest } { piece } va de { $c } vers { $b }. Aucun autre coup n’est permis si { fr-le-petit-piece }
    doit rester en place.

plan-gray-code = Compter en binaire
plan-gray-code-do =
    Comptez ensemble de 0 à 7 en binaire. Les binômes jouent ensuite avec trois { pieces } et complètent le tableau. Sa dernière ligne est un
    code de Gray : un seul chiffre y change à chaque étape.
plan-gray-code-ask = { CAPITAL(fr-quel) } { piece } bouge à tous les coups dont le numéro se termine par 1 en binaire ?
plan-gray-code-expect = C’est { fr-le-petit-piece }. Le rang du dernier 1 désigne toujours { fr-le-piece } qui bouge.

plan-doctor = Calculer les coups du Docteur
plan-doctor-do = La classe a trouvé 7 et 15. { $level ->
    [primary] Les élèves prolongent le tableau aussi loin qu’ils le peuvent. Terminez-le ensemble, et ne projetez la deuxième diapositive qu’ensuite.
   *[other] Les élèves prolongent seuls le tableau jusqu’à dix tuiles. Ne projetez la deuxième diapositive que lorsqu’ils ont une réponse.
}
plan-doctor-ask = Combien de coups le Fabricant de jouets accorde-t-il ?
plan-doctor-expect = Il accorde { $ten } coups. Un élève qui trouve 960 a oublié d’ajouter 1.

plan-counter = Regarder jouer le Docteur
plan-counter-do = Lancez le film.
plan-counter-ask = À quel coup la plus grande tuile bouge-t-elle ?
plan-counter-expect = Elle bouge au coup 512, juste au milieu de la partie.

plan-circling = Suivre chaque tuile
plan-circling-do = Dans chaque binôme, l’un déplace quatre tuiles, et l’autre note où arrive chaque tuile.
plan-circling-ask = Arrive-t-il qu’une tuile fasse demi-tour ?
plan-circling-expect = Non. Chaque tuile tourne toujours dans le même sens, et la tuile suivante tourne dans l’autre sens.

plan-timetable = Retrouver chaque tuile
plan-timetable-do = Lisez l’horaire ensemble, et traitez l’exemple de la diapositive. Les élèves complètent ensuite leur tableau.
plan-timetable-ask = La tuile 3 bouge pour la première fois au coup 4. Quand bouge-t-elle ensuite ?
plan-timetable-expect = Elle bouge au coup 12, puis au coup 20.

plan-easy-deal = Gagner une donne facile
plan-easy-deal-do =
    Chaque binôme dispose ces quatre cartes et essaie de former une séquence. Faites ensuite défiler la solution. Les binômes qui ont fini essaient
    la donne de la fiche.
plan-easy-deal-ask = Quelle carte doit être en tête de la séquence ? Qu’est-ce qui gêne la carte suivante ?
plan-easy-deal-expect = Le 5 est déjà en tête. Il faut enlever le 2 pour que le 4 puisse aller sous le 5. La partie demande 5 coups.

plan-strategy = Trouver une stratégie
plan-strategy-do =
    Commentez la position de la diapositive. Les élèves appliquent ensuite la stratégie à la position de la fiche, et la rédigent avec
    leurs propres mots.
plan-strategy-ask = Quelle est la prochaine carte à placer dans la séquence, et quelles cartes la gênent ?
plan-strategy-expect = C’est le 9. Le 6, le 5 et le 3 sont sous le 9.

plan-book = Jouer la donne du livre
plan-book-do =
    Chaque binôme dispose les neuf cartes et essaie de mettre en place le 10, le 9 et le 8. Projetez la deuxième diapositive à la
    fin.
plan-book-ask = Quelle carte faut-il placer en premier, et de quoi a-t-elle besoin ?
plan-book-expect = On place d’abord le 10, et il lui faut une colonne vide. La donne complète demande { $count } coups.

plan-book-end = Terminer la donne du livre
plan-book-end-do = Les binômes reproduisent la position de la fiche et jouent jusqu’au bout.
plan-book-end-ask = Qu’a de particulier la dernière étape ?
plan-book-end-expect =
    Le 6, le 5, le 4 et le 3 sont dans l’ordre, et le 2 est libre. Il faut 31 coups, comme pour une tour de Hanoï de cinq
    { disc }s.

plan-winnable = Expliquer pourquoi on peut gagner toutes les donnes
plan-winnable-do = Essayez le raisonnement avec trois cartes sur une table. Les élèves le rédigent ensuite, une partie à la fois.
plan-winnable-ask = Si l’on sait toujours gagner avec deux cartes, en quoi cela aide-t-il avec trois cartes ?
plan-winnable-expect = On peut regrouper les deux cartes les plus faibles où l’on veut. Cela libère la plus forte carte, qu’elles peuvent ensuite rejoindre.

plan-challenge = Relever le défi
plan-challenge-do = Les binômes reproduisent cette position et cherchent la solution la plus courte.
plan-challenge-ask = Que faut-il faire avant de pouvoir déplacer { fr-le-grand-piece } ?
plan-challenge-expect = Il faut d’abord déplacer { fr-tous } les { pieces } qui { fr-le } gênent. Le nombre minimal de coups figure dans les notes de la diapositive.

plan-investigate = Explorer un problème de recherche
plan-investigate-do =
    Le problème de la diapositive est la dernière question de la fiche d’approfondissement, mais toute la classe y travaille, en groupes. Le
    corrigé de cette fiche indique ce que l’on peut trouver.
plan-investigate-ask = Quel est le plus petit cas que vous pourriez essayer ?
plan-investigate-expect = On attend un tableau de résultats, une conjecture et un test de cette conjecture. Une réponse complète n’est pas nécessaire.

plan-sum-up = Faire le bilan
plan-sum-up-do = Posez la question suivante avant de projeter la diapositive.
plan-sum-up-ask = Que diriez-vous à un camarade qui a manqué cette séance ?
plan-sum-up-expect = Les élèves retrouvent, avec leurs propres mots, les points de la diapositive.

plan-every-deal = Conclure sur le résultat
plan-every-deal-do = Faites voter, puis projetez la diapositive.
plan-every-deal-ask = Peut-on toujours remettre les cartes dans l’ordre, quel que soit le mélange de départ ?
plan-every-deal-expect = Oui, on le peut toujours. Seul le nombre de coups change.

plan-ticket = Ticket de sortie
plan-ticket-do = Chaque élève répond seul aux deux questions, et rend son ticket en sortant.

plan-recap = Rappeler la séance précédente
plan-recap-do = Redistribuez le matériel et les fiches. Faites présenter le jeu à la classe par un binôme.
plan-recap-ask = Qu’avons-nous découvert la dernière fois ?
plan-recap-expect = Les élèves retrouvent les points de la deuxième diapositive.

## Ce qu’une séance a permis de trouver, pour sa dernière diapositive, et les questions de son ticket de sortie.

found-first-rules = On déplace { fr-un } seul{ fr-e } { piece } à la fois.
found-our-results = Il faut 7 coups pour déplacer trois { pieces }, et 15 coups pour quatre { pieces }.
found-secret = On déplace la petite { tower }, puis { fr-le-grand-piece }, puis encore la petite { tower }.
found-play = On peut déplacer une { tower } de trois { pieces } en 7 coups.
found-conjecture = Plusieurs règles donnent 1, 3 et 7 : il faut donc les tester.
found-test = La règle « doubler et ajouter 1 » a réussi notre test.
found-key-idea = Pour déplacer une { tower }, on déplace deux fois la petite { tower } et une fois { fr-le-grand-piece }.
found-formula = Pour une { tower } de \(n\) { pieces }, il faut \(2^n - 1\) coups.
found-cases = Une fonction récursive a besoin d’un cas de base et d’un cas récursif.
found-stack = La pile contient les appels commencés et pas encore terminés.
found-induction = On démontre par récurrence qu’il faut \(2^n - 1\) coups pour \(n\) { pieces }.
found-binary = Le numéro d’un coup, écrit en binaire, indique où est chaque { piece }.
found-neighbours = Si chaque coup part de { $b } ou y arrive, il faut \(3^n - 1\) coups pour amener une { tower } de { $a } à { $c }.
found-iterative = { CAPITAL(fr-le-petit-piece) } bouge un coup sur deux, toujours dans le même sens.
found-graph = Les positions forment une figure qui ressemble au triangle de Sierpiński.
found-doctor = Pour les dix tuiles du Docteur, il faut { $ten } coups.
found-circling = Chaque tuile fait le tour du plateau, toujours dans le même sens.
found-easy-deal = Pour gagner une donne, pense d’abord à la plus forte carte.
found-strategy = Place d’abord la plus forte carte. Regroupe les cartes qui la gênent dans la colonne relais.

ticket-title = { $title } : ticket de sortie
ticket-heading = Avant de partir
ticket-may-it-go = { $game ->
    [patience] A-t-on le droit de mettre le 6 sous le 4 ? Explique pourquoi.
   *[other] A-t-on le droit de poser { fr-le-piece } 3 sur { fr-le-piece } 2 ? Explique pourquoi.
}
ticket-may-it-go-answer = { $game ->
    [patience] Non. Une carte ne peut aller que sous une carte plus forte.
   *[other] Non. On ne pose jamais { fr-un-piece } sur { fr-un-piece } { smaller }.
}
ticket-where-may-it-go = { CAPITAL(fr-quel) } { piece } peut toujours aller { fr-sur-le-peg } que l’on veut ? Explique pourquoi.
ticket-where-may-it-go-answer = C’est { fr-le-petit-piece }, car il n’y a pas de { piece } { smaller } pour l’en empêcher.
ticket-fewest = Combien de coups faut-il, au minimum, pour déplacer une { tower } de trois { pieces } ? { CAPITAL(fr-quel) } { piece } ne bouge qu’une fois ?
ticket-fewest-answer = Il faut 7 coups. { CAPITAL(fr-le-grand-piece) } ne bouge qu’une fois.
ticket-conjecture = Écris ta règle. Que prévoit-elle pour une { tower } de cinq { pieces } ?
ticket-conjecture-answer =
    Accepter toute règle qui donne 1, 3 et 7. « Doubler et ajouter 1 » prévoit 31, et « ajouter 2, 4, 6, 8 » prévoit 21.
ticket-where =
    Tu déplaces une { tower } de { $a } vers { $c }, et { fr-le-grand-piece } est sur le point de bouger. Où sont
    { fr-tous-les-autres } ? Explique pourquoi.
ticket-where-answer = { CAPITAL(fr-ils) } sont { fr-tous } en { $b }. Partout ailleurs, { fr-ils } gêneraient { fr-le-grand-piece }.
ticket-next = Pour une { tower } de six { pieces }, il faut 63 coups. Combien de coups faut-il pour sept { pieces } ? Écris ton calcul.
ticket-next-answer = Il faut 63 + 1 + 63 = 127 coups.
ticket-formula = Écris la formule du nombre minimal de coups, et applique-la à une { tower } de neuf { pieces }.
ticket-formula-answer = La formule est \(2^n - 1\), et \(2^9 - 1 = 511\).
ticket-base-case = Quel est le cas de base de notre fonction ? Que se passerait-il sans lui ?
ticket-base-case-answer =
    C’est le cas \(n = 1\), où la fonction affiche un coup et ne fait aucun appel. (Sur la fiche d’approfondissement, c’est \(n = 0\).)
    Sans lui, les appels continueraient jusqu’à ce que la pile soit pleine.
ticket-stack = La fonction déplace cinq { pieces } et affiche son tout premier coup. Combien d’appels y a-t-il dans la pile ? Explique pourquoi.
ticket-stack-answer = Il y en a cinq : les appels pour 5, 4, 3, 2 et 1 { piece }. Aucun n’est encore terminé.
ticket-recurrence = Pour une certaine { tower }, il faut 8191 coups. Combien de coups faut-il avec { fr-un-piece } de plus ? Et avec { fr-un-piece } de moins ?
ticket-recurrence-answer = Il faut 2 × 8191 + 1 = 16 383 coups avec { fr-un-piece } de plus, et (8191 − 1) ÷ 2 = 4095 coups avec { fr-un-piece } de moins.
ticket-geometric = Une suite vérifie \(w_(n+1) = 3w_n + 4\). Quel nombre peux-tu ajouter à chaque terme pour obtenir une suite géométrique ?
ticket-geometric-answer = On ajoute 2, car \(w_(n+1) + 2 = 3(w_n + 2)\).
ticket-induction = Quelles sont les deux choses à établir dans une démonstration par récurrence ?
ticket-induction-answer =
    Il faut montrer que la propriété est vraie au premier rang et que, si elle est vraie au rang \(k\), elle l’est aussi au rang \(k + 1\).
ticket-binary = En binaire, 96 s’écrit 1100000. En comptant à partir { fr-du-petit-piece }, { fr-quel } { piece } bouge au coup 96 ? Explique pourquoi.
ticket-binary-answer = C’est { fr-le } sixième { piece }, car le dernier 1 est au sixième rang en partant de la droite.
ticket-neighbours =
    Si chaque coup doit partir de { $b } ou y arriver, il faut 80 coups pour amener quatre { pieces } de { $a } à { $c }. Combien de
    coups faut-il pour cinq { pieces } ? Écris ton calcul.
ticket-neighbours-answer = Il faut 3 × 80 + 2 = 242 coups.
ticket-iterative = Dans la solution la plus courte, { fr-quel } { piece } bouge au coup 99 ? Explique pourquoi.
ticket-iterative-answer = C’est { fr-le-petit-piece }, car { fr-il } bouge à tous les coups de numéro impair.
ticket-graph = Avec sept { pieces }, il y a 2187 positions. Combien y a-t-il de positions avec huit { pieces } ? Explique pourquoi.
ticket-graph-answer = Il y en a 3 × 2187 = 6561, car { fr-le-piece } ajouté{ fr-e } a trois emplacements possibles.
ticket-doctor = Le Fabricant de jouets ajoute une onzième tuile. Combien de coups doit-il maintenant accorder ? Écris ton calcul.
ticket-doctor-answer = Il doit accorder 2 × { $ten } + 1 = 2047 coups.
ticket-circling = La tuile 5 tourne dans le sens { $a } → { $b } → { $c } → { $a }. Dans quel sens tourne la tuile 3 ? Explique pourquoi.
ticket-circling-answer = Elle tourne dans le même sens, car les tuiles 3 et 5 tournent toutes deux en sens contraire de la tuile 4.
ticket-first-card = Pour gagner une donne, quelle carte dois-tu placer en premier, et où doit-elle aller ?
ticket-first-card-answer = On place d’abord la plus forte carte, et elle doit être en tête d’une colonne.
ticket-winnable = Un camarade affirme que certaines donnes sont impossibles à gagner. Que lui réponds-tu ?
ticket-winnable-answer =
    On peut gagner toutes les donnes. On met de côté les cartes plus faibles, on place la plus forte carte, puis on fait de même avec les autres cartes.

## L’exposé. Chaque point commence par une puce. $level est le niveau, $f nomme le nombre de coups, et $a, $b et $c sont les tiges.
## $eight et $ten sont les nombres de coups pour huit et dix pièces.

talk-move = { $number }. { $game ->
    [patience] Le { $piece } : { $from } → { $to }
   *[other] { $from } → { $to }
}
talk-picture = Image { $number }
talk-step-time = Cette étape dure { $count } { $count ->
    [one] minute
   *[other] minutes
}.
talk-step-ask = Demandez : { $ask } Attendu : { $expect }
talk-step-next = L’étape suivante n’a pas de diapositive. { $directions }
talk-cover-notes =
    Quand une diapositive pose une question, laissez chercher la classe avant de cliquer. Chaque binôme a besoin { $game ->
        [patience] des cartes du 2 au 10 d’une même couleur
       *[other] du matériel à découper, ou de quatre objets empilables de tailles différentes
    }.
talk-film-notes = Dans le diaporama, le film se lance tout seul, puis recommence. Laissez-le passer une fois sans commenter.

talk-film-key-idea-title = L’idée clé en mouvement

talk-film-recursion-title = Les appels, un par un

talk-film-doubling-title = Le nombre de coups double

talk-film-growth-title = La courbe s’envole

talk-film-binary-title = Il suffit de compter en binaire

talk-film-graph-title = Le plan de toutes les positions

talk-film-counter-title = Le Docteur joue

talk-tale-title = { $game ->
   *[towers] La tour d’or
    [trilogic] Le jeu du Fabricant de jouets
    [patience] Des cartes en désordre
}
talk-tale = { $game ->
   *[towers] • Il y a longtemps, des prêtres avaient une tour de { disc }s d’or. • Ils devaient la déplacer. • Peux-tu les aider ?
    [trilogic] • Le Fabricant de jouets a capturé le Docteur. • Pour se libérer, le Docteur doit déplacer cette pyramide. • Peux-tu l’aider ?
    [patience] • Ces cartes sont en désordre. • Il faut les ranger dans l’ordre, en une seule colonne. • Vas-tu y arriver ?
}

talk-first-rules-title = { $game ->
    [patience] Les cartes faibles vont sous les cartes fortes
    [trilogic] Jamais une grande tuile sur une petite
   *[towers] Jamais un grand { disc } sur un petit
}
talk-first-rules = { $game ->
    [patience] Déplace une seule carte à la fois. Prends-la en bas d’une colonne.
   *[other] Déplace { fr-un } seul{ fr-e } { piece } à la fois.
}

talk-quiz-title = Pouce levé ou pouce baissé ?
talk-quiz = Quels coups sont permis ?
talk-quiz-notes = Faites voter sur chaque image, l’une après l’autre. Avant de cliquer, demandez à un élève de justifier sa réponse.

talk-quiz-answer-title = Avais-tu raison ?
talk-quiz-answer = {""}
talk-quiz-answer-notes = L’image 1 montre qu’{ fr-un-piece } peut aller { fr-sur } { fr-un-piece } bien { largest }. Les deux { pieces } n’ont pas besoin de se suivre.

talk-your-turn-title = À toi de jouer
talk-your-turn = { $game ->
    [patience] • Voici un nouveau jeu. Ces cartes sont dans l’ordre. • Amène-les toutes en { $c }.
   *[other] • Amène la { tower } en { $c }.
} • Compte tes coups. • Peux-tu réussir en moins de coups ?

talk-our-results-title = Nos records
talk-our-results = Que remarques-tu ?

talk-stuck-title = { CAPITAL(fr-le-grand-piece) } est bloqué{ fr-e }
talk-stuck = • Qu’est-ce qui { fr-le } gêne ? • Où peut-on mettre ces { pieces } ?

talk-secret-title = Le secret tient en trois étapes
talk-secret = {""}
talk-secret-notes =
    Récitez les étapes tous ensemble : la petite { tower }, { fr-le-grand-piece }, la petite { tower }. Si le record de la classe pour
    quatre { pieces } dépassait 15 coups, laissez un binôme réessayer maintenant.

talk-best-way-title = Trois { pieces }, coup par coup
talk-best-way = {""}
talk-best-way-notes =
    Arrêtez-vous après le coup 3, et demandez à la classe ce qu’elle voit. La petite { tower } a changé de place, et { fr-le-grand-piece } est libre.

talk-story-title = { $game ->
   *[towers] Un casse-tête de 1883
    [trilogic] Face au Fabricant de jouets
    [patience] Un jeu de cartes de 1909
}
talk-story = { $game ->
   *[towers]
        • Le mathématicien Édouard Lucas vendait ce jouet avec huit { disc }s.
        • Toute la tour doit passer sur une autre tige.
        • Cela semble facile. Combien de temps faut-il ?
    [trilogic]
        • En 1966, dans Doctor Who, le Fabricant de jouets force le Docteur à jouer.
        • Il faut rebâtir la pyramide dans un autre coin.
        • Chaque coup est compté : pas un de trop !
    [patience]
        • Mélange les cartes du 2 au 10 d’une couleur, et fais trois rangées de trois.
        • Pour gagner, forme une séquence : une colonne dans l’ordre, avec le 10 en tête.
        • Est-ce du hasard ou de la stratégie ?
}
talk-story-notes = { $game ->
   *[towers] Lucas a signé ce casse-tête « N. Claus de Siam », anagramme de « Lucas d’Amiens ».
    [trilogic] L’aventure s’intitule The Celestial Toymaker. Le jeu est celui des tours de Hanoï de Lucas (1883), avec une pyramide en tranches à la place de la tour.
    [patience] L’image montre la donne résolue dans A New Book of Patience Games. Nous commençons avec moins de cartes.
}

talk-rules-title = Deux règles
talk-rules = • { rule-one } • { rule-two }
talk-rules-notes =
    { CAPITAL(fr-un-piece) } peut aller { fr-sur } n’importe { fr-quel } { piece } { largest }, même si leurs numéros ne se suivent pas. Et { fr-un-peg } vide peut
    recevoir n’importe { fr-quel } { piece }.

talk-try-title = À toi de jouer
talk-try = { $game ->
    [patience] • Voici un nouveau jeu. Ces cartes forment déjà une séquence. • Déplace-la de { $a } vers { $c }.
   *[other] • Déplace cette { tower } de { $a } vers { $c }.
} • Compte tes coups. • Quel est le plus petit nombre de coups que tu trouves ?
talk-try-notes = Un binôme en difficulté peut commencer avec deux { pieces }.

talk-two-title = Pour deux { pieces }, il faut 3 coups
talk-two = {""}
talk-two-notes = Demandez pourquoi deux coups ne suffisent pas : { fr-le-petit-piece } doit bouger une fois pour laisser le passage, et une fois pour revenir.

talk-three-title = Pour trois { pieces }, il faut 7 coups
talk-three = Guette le moment où { fr-le-grand-piece } bouge.
talk-three-notes = Arrêtez-vous après le coup 3. On vient de résoudre le petit problème avec les deux { fr-petits } { pieces }, et les coups 5 à 7 le résolvent à nouveau.

talk-table-title = Et ensuite ?
talk-table = • Trouve une règle qui donne ces nombres. • Que prévoit ta règle pour quatre { pieces } ?
talk-table-notes = Une conjecture est une supposition qui s’accorde avec les résultats déjà obtenus.

talk-rivals-title = Deux règles possibles : laquelle est juste ?
talk-rivals = Comment le savoir ?
talk-rival-gaps = Ajouter 2, 4, 6…
talk-rival-doubling = Doubler et ajouter 1

talk-pattern-title = Doubler et ajouter 1
talk-pattern = • 2 × 7 + 1 = 15 et 2 × 15 + 1 = 31. • Mais une régularité peut s’arrêter. Pourquoi celle-ci continuerait-elle ?
talk-pattern-notes = Certains auront vu que les écarts doublent : 2, 4, 8, 16. C’est la même régularité. Pour l’instant, ce n’est qu’une conjecture.

talk-largest-title = Quand { fr-le-grand-piece } peut-{ fr-il } bouger ?
talk-largest =
    • { CAPITAL(fr-le-grand-piece) } doit aller de { $a } à { $c }. • Où doivent alors être { fr-tous-les-autres } ?
    • Combien de coups faut-il pour les y mettre ?
talk-largest-notes = Les autres { pieces } ne peuvent être ni en { $a }, où { fr-ils } bloqueraient { fr-le-grand-piece }, ni en { $c }, où { fr-il } doit aller.

talk-idea-title = L’idée clé : résoudre deux fois le petit problème
talk-idea = {""}
talk-idea-notes =
    Mimez les étapes, en tenant les trois { fr-petits } { pieces } d’une seule main. Il est interdit de les soulever ensemble, mais ce geste
    remplace sept coups déjà connus. Rien ici ne dépend du nombre quatre.

talk-doubling-title = Doubler et ajouter 1
talk-doubling = Chaque petit carré représente un coup.
talk-doubling-notes =
    Le carré foncé est le déplacement { fr-du-grand-piece }. Demandez à quoi ressemble la barre suivante : 15, puis 1, puis 15,
    soit 31.

talk-first-move-title = Une astuce pour le premier coup
talk-first-move = Compte les { pieces } avant de commencer.
talk-first-move-odd = Si leur nombre est impair, joue d’abord vers { $c }.
talk-first-move-even = Si leur nombre est pair, joue d’abord vers { $b }.
talk-first-move-notes = Si l’on part dans l’autre sens, la { tower } se forme au mauvais endroit.

talk-add-one-title = Peux-tu trouver une formule ?
talk-add-one = Ajoute 1 à chaque nombre de coups. Que remarques-tu ?

talk-formula-title = Une formule : \(2^n - 1\)
talk-formula = • Ajoute 1 à chaque nombre de coups : les résultats doublent. • Pour \(n\) { pieces }, il faut donc \(2^n - 1\) coups.
talk-one-more = Plus un
talk-formula-notes =
    Voici pourquoi les résultats doublent. Si un nombre de coups vaut \(m\), le suivant vaut \(2m + 1\), et en lui ajoutant 1 on obtient \(2(m + 1)\).

talk-recurrence-title = La relation de récurrence
talk-recurrence = • Soit \({ $f }_n\) le nombre minimal de coups pour \(n\) { pieces }. { $level ->
    [sequences] • Pour \(n + 1\) { pieces }, on met \(n\) { pieces } de côté, on déplace { fr-le-grand-piece }, puis on ramène les \(n\) { pieces }.
   *[other] • Les trois étapes fournissent une solution, donc une majoration.
}
talk-recurrence-working = • \({ $f }_1 = 1\) { $level ->
    [sequences] • \({ $f }_(n+1) = 2{ $f }_n + 1\) • \(1, 3, 7, 15, ...\)
   *[other] • \({ $f }_n <= 2{ $f }_(n-1) + 1\)
}
talk-recurrence-notes = Associez chaque terme à l’une des trois étapes.

talk-base-case-title = Le cas de base
talk-base-case = • Le cas de base est un problème si petit qu’on le résout directement. • Pour { fr-un } seul{ fr-e } { piece }, un coup suffit.

talk-recursive-case-title = Le cas récursif
talk-recursive-case =
    • Avec plusieurs { pieces }, on applique la même méthode à une { tower } plus petite. • Amène \(n - 1\) { pieces } sur le relais.
    • Déplace { fr-le-grand-piece }. • Amène les \(n - 1\) { pieces } sur la cible.
talk-recursive-case-notes =
    Une fonction qui s’appelle elle-même est dite récursive. Chaque appel porte sur { fr-un-piece } de moins : on finit donc toujours par atteindre le cas de
    base.

talk-code-title = L’idée devient une fonction
talk-code = Où est le cas de base ? Où est le cas récursif ?
talk-code-notes =
    Associez les deux appels, et la ligne qui les sépare, aux trois étapes. Les noms des { pegs } sont des rôles, que chaque appel
    redistribue.

talk-stack-title = La pile d’appels
talk-stack =
    • Un appel attend la fin de l’appel qu’il a lancé. • Les appels non terminés forment une pile, avec le plus récent au
    sommet.

talk-stack-later-title = Un appel se termine
talk-stack-later = L’appel du sommet a quitté la pile, et l’appel qui l’attendait reprend.
talk-stack-later-notes =
    Demandez ce que contient la pile au coup 3. Elle contient de nouveau trois appels, car l’appel pour deux { pieces } lance son second appel.
    Au coup 4, elle n’en contient plus qu’un.

talk-tree-title = Les appels forment un arbre
talk-tree = Chaque appel joue un coup. Lis les coups de gauche à droite.
talk-tree-notes =
    Les niveaux contiennent 1, 2 et 4 coups, soit 7 en tout. Suivez le chemin de la racine à une case : ces appels forment la pile
    à cet instant.

talk-bound-title = On ne peut pas faire mieux
talk-bound =
    • Au premier coup { fr-du-grand-piece }, { fr-tous-les-autres } sont { fr-sur-le-troisieme-peg }. Cela demande au moins \(T_(n-1)\) coups.
    • Après son dernier coup, { fr-ils } doivent { fr-le } rejoindre : encore au moins \(T_(n-1)\) coups.
    • Donc \(T_n = 2T_(n-1) + 1\).
talk-bound-notes =
    Cette minoration vaut pour toute solution, quels que soient ses détours. Avec la majoration de la diapositive précédente, elle donne
    l’égalité.

talk-induction-title = Démonstration par récurrence
talk-induction =
    • Initialisation : \({ $f }_1 = 1 = 2^1 - 1\). • Hérédité : supposons que \({ $f }_k = 2^k - 1\), et calculons \({ $f }_(k+1)\). • La
    formule est vraie au rang 1 et passe de \(k\) à \(k + 1\). Elle est donc vraie pour tout \(n >= 1\).
talk-induction-working = • \({ $f }_(k+1) = 2{ $f }_k + 1\) • \(= 2(2^k - 1) + 1\) • \(= 2^(k+1) - 1\)
talk-induction-notes = Montrez les lignes l’une après l’autre.

talk-binary-rule-title = La position après le coup 11
talk-binary-rule =
    • Ces quatre { pieces } vont de { $a } vers { $c }.
    • En binaire, 11 s’écrit 1011 : un chiffre par { piece }, en partant { fr-du-grand-piece }.
    • Comment ces chiffres donnent-ils la position ?
talk-binary-rule-notes =
    Le coup 8 a amené { fr-le-grand-piece } en { $c }. Depuis, les autres { pieces } quittent { $b } pour { fr-le } rejoindre.

talk-binary-example-title = Lis les chiffres de gauche à droite
talk-binary-example =
    • Un 0 place { fr-le-piece } au départ de son trajet. { CAPITAL(fr-le-piece) } suivant{ fr-e } va de là vers le relais. • Un 1
    place { fr-le-piece } à son arrivée. { CAPITAL(fr-le-piece) } suivant{ fr-e } y va depuis le relais.
talk-binary-example-notes =
    { CAPITAL(fr-le-grand-piece) } va de { $a } vers { $c }, et son chiffre est 1. { CAPITAL(fr-il) } est donc en { $c }, et { fr-le-piece } suivant{ fr-e } va du
    relais, { $b }, vers { $c }. Le chiffre de { fr-ce } deuxième { piece } est 0 : { fr-il } est donc encore en { $b }, et { fr-le } troisième va de
    { $b } vers { $a }.

talk-neighbours-title = Toujours par le milieu
talk-neighbours =
    • Les coups directs entre { $a } et { $c } sont désormais interdits. • Soit \(a_n\) le nombre minimal de coups pour amener une
    { tower } de { $a } à { $c }. • Comment { fr-le-grand-piece } peut-{ fr-il } y arriver ?

talk-neighbours-answer-title = Cinq étapes : \(a_n = 3a_(n-1) + 2\)
talk-neighbours-answer = {""}
talk-neighbours-answer-notes =
    Chaque étape est obligatoire : on a donc aussi une minoration. En ajoutant 1, on obtient une suite géométrique de raison 3, donc
    \(a_n = 3^n - 1\).

talk-one-way-title = Sens unique
talk-one-way =
    • Désormais, le seul sens permis est { $a } → { $b } → { $c } → { $a }. • Soit \(q_n\) le nombre minimal de coups pour avancer une
    { tower } d’un cran. • Soit \(r_n\) ce nombre pour deux crans.

talk-one-step-title = Un cran : \(q_n = 2r_(n-1) + 1\)
talk-one-step = {""}
talk-one-step-notes =
    La petite { tower } doit laisser le passage en allant en { $c }, c’est-à-dire deux crans plus loin. De { $c } à { $b }, il y a aussi deux
    crans.

talk-two-steps-title = Deux crans : \(r_n = 2r_(n-1) + q_(n-1) + 2\)
talk-two-steps = {""}
talk-two-steps-notes =
    L’étape du milieu ne fait avancer que d’un cran, de { $c } à { $a }. Les nombres de coups sont 1, 5, 15 et 43 pour un cran, et 2, 7,
    21 et 59 pour deux crans.

talk-four-pegs-title = Quatre { pegs } : mettre des { pieces } de côté
talk-four-pegs = Soit \(T_(n,p)\) le nombre minimal de coups pour \(n\) { pieces } et \(p\) { pegs }. Quel \(k\) minimise le total ?

talk-geometric-title = Une suite géométrique cachée
talk-geometric = Posons \(v_n = u_n + 1\). Ainsi, \(v_1 = 2\).
talk-geometric-working = • \(v_(n+1) = 2u_n + 2 = 2v_n\) • \(v_n = 2^n\) • \(u_n = 2^n - 1\)
talk-geometric-notes =
    Pourquoi ajouter 1 ? La règle « doubler et ajouter 1 » a pour point fixe −1, et \(v\) mesure l’écart à ce point. La même
    méthode vaut pour toute suite arithmético-géométrique, \(u_(n+1) = au_n + b\) avec \(a != 1\).

talk-iterative-title = Deux règles pour résoudre le casse-tête
talk-iterative =
    • Aux coups impairs, { fr-le-petit-piece } suit le sens { $a } → { $b } → { $c } → { $a }.
    • Aux coups pairs, n’y touche pas. Un seul coup est alors possible.
    • On vient de jouer le coup 5. Quel est le coup 6 ?
talk-iterative-notes =
    Pour finir en { $c }, { fr-le-petit-piece } suit le trajet { $a }, { $b }, { $c } si le nombre de { pieces } est pair, et
    { $a }, { $c }, { $b } si ce nombre est impair.

talk-sierpinski-title = Le triangle de Sierpiński
talk-sierpinski =
    • Chaque étiquette est une position, et chaque trait est un coup.
    • La meilleure solution longe un côté.
    • Vois-tu trois copies d’une figure plus petite ? Pourquoi y en a-t-il trois ?
talk-sierpinski-notes =
    Une étiquette donne { fr-le-peg } de chaque { piece }, en partant { fr-du-grand-piece }. Avec chaque { piece } de plus, la figure est formée de
    trois copies de la précédente, et se rapproche toujours plus de la fractale de Sierpiński.

talk-timetable-title = Chaque tuile a son horaire
talk-timetable =
    • Après le coup 100, la tuile 4 a bougé 6 fois, car 100 ÷ 16 = 6,25. • Elle a fait deux tours du plateau : elle est donc revenue
    en { $a }.
talk-timetable-first = Premier coup
talk-timetable-every = Puis tous les
talk-timetable-notes = Vérifiez l’exemple : la tuile 4 a bougé aux coups 8, 24, 40, 56, 72 et 88.

talk-strategy-title = Une stratégie pour toutes les donnes
talk-strategy =
    • Cherche la plus forte carte qui n’est pas à sa place.
    • Regroupe les cartes qui la gênent dans la colonne relais.
    • Déplace cette carte, et recommence.
talk-strategy-notes =
    La colonne relais est celle qui n’est ni la colonne de départ ni la colonne d’arrivée de la carte. Ici, c’est la colonne { $c }. Y regrouper les
    cartes, c’est jouer au même jeu avec moins de cartes.

talk-winnable-title = Pourquoi peut-on gagner toutes les donnes ?
talk-winnable =
    • Toute carte peut aller sous la plus forte carte.
    • On peut donc regrouper les autres cartes, puis amener la plus forte dans une colonne vide.
    • Il reste alors une carte de moins à placer.
talk-winnable-notes =
    C’est un raisonnement par récurrence : une carte seule forme déjà une séquence, et chaque étape ne s’appuie que sur des parties qui ont moins de
    cartes. Sur l’image, on vient de vider la colonne { $b } pour le 10.

talk-every-deal-title = { $level ->
    [primary] Tu peux toujours gagner
   *[other] On peut gagner toutes les donnes
}
talk-every-deal = { $level ->
    [primary] Même si les cartes sont très mélangées, tu peux toujours les ranger dans l’ordre.
   *[other] • Il y a { $deals } façons d’étaler les neuf cartes. • Un ordinateur a gagné toutes ces donnes.
}
talk-every-deal-notes =
    En effet, on peut toujours mettre de côté les cartes plus faibles pour laisser passer la plus forte carte. Certaines donnes ne demandent que
    6 coups, et les plus difficiles en demandent 350.

talk-easy-deal-title = Une donne facile
talk-easy-deal = • Dispose ces quatre cartes. • Range-les dans l’ordre, en une seule colonne. • Combien de coups te faut-il ?

talk-easy-deal-answer-title = Une façon de gagner
talk-easy-deal-answer = {""}
talk-easy-deal-answer-notes = Dans le diaporama, chaque clic joue un coup. Faites annoncer chaque coup par la classe avant de cliquer.

talk-growth-title = Une croissance rapide
talk-growth =
    • Avec { fr-un-piece } de plus, le nombre de coups double à peu près. • Pour 10 { pieces }, il faut { $ten } coups. • Pour 20
    { pieces }, il en faut plus d’un million.
talk-growth-notes = C’est une croissance exponentielle : dix { pieces } de plus multiplient le nombre de coups par mille environ.

talk-legend-title = La fin du monde ?
talk-legend =
    • Selon la légende, des prêtres déplacent 64 { disc }s d’or. • Quand ils auront fini, ce sera la fin du monde. • Ils jouent un coup
    par seconde. • Combien de temps nous reste-t-il ?
talk-legend-notes = La légende a été inventée pour vendre le jouet.
talk-legend-answer-title = Rien ne presse
talk-legend-answer = C’est plus de 40 fois l’âge de l’Univers.
talk-legend-answer-working = • { $level ->
    [primary] Il faut aux prêtres { $moves } coups.
   *[other] Il faut aux prêtres \(2^64 - 1\) coups, soit { $moves }.
} • Ces coups prennent { $years } ans.
talk-legend-answer-notes = Cela fait environ 585 milliards d’années, et l’Univers a 13,8 milliards d’années. À un milliard de coups par seconde, un ordinateur mettrait encore 585 ans.

talk-doctor-title = À combien de coups le Docteur a-t-il droit ?
talk-doctor = • Il faut 7 coups pour trois tuiles, et 15 pour quatre. • La pyramide du Docteur a dix tuiles. • Combien de coups lui faut-il ?
talk-doctor-notes = Le Fabricant de jouets accorde exactement le nombre minimal de coups.
talk-doctor-answer-title = { $ten } coups, et pas un de plus
talk-doctor-answer = À un coup par seconde, la partie dure 17 minutes.
talk-doctor-answer-notes = Une seule erreur suffit pour dépasser le nombre de coups accordé. La moitié des coups, soit 512, déplacent la plus petite tuile.

talk-deal-title = La donne de 1909
talk-deal = • Dispose ces neuf cartes. • Quelle carte dois-tu placer en premier ? • Où peut-elle aller ?
talk-deal-notes = C’est la donne résolue dans A New Book of Patience Games.
talk-stage = { $stage ->
    [1] Le 10
    [2] Le 9 et le 8
    [3] Le 7
   *[4] Le reste
} : { counted-moves }
talk-deal-answer-title = Le livre gagne en { counted-moves }
talk-deal-answer = Il place les cartes de la plus forte à la plus faible. On ne peut pas faire mieux.
talk-deal-answer-notes = Les autres donnes demandent de 6 à 350 coups, et la moitié d’entre elles en demandent 147 ou plus : prenez donc les donnes de la fiche.

talk-summary-title = Ce que nous avons trouvé
talk-summary-notes = { $game ->
    [towers] Quand la classe a trouvé la régularité, faites-lui calculer le nombre de coups pour la tour de huit { disc }s de Lucas. Il faut { $eight } coups.
   *[other] Demandez à un binôme d’illustrer l’un de ces points avec son matériel.
}

talk-open-problem-title = { open-problem-title }
talk-open-problem = { open-problem-question }

talk-challenge-title = Ton défi
talk-challenge =
    • À partir de cette position, tu dois { $aim }.
    { $rule ->
       *[free] {""}
        [adjacent] • { rule-adjacent }
        [cyclic] • { CAPITAL(fr-un-piece) } ne peut qu’avancer d’un cran vers la droite ou, au bout de la rangée, revenir en { $a }.
    }
    • Que faut-il faire avant de déplacer { fr-le-grand-piece } ?
talk-challenge-notes = Ce n’est pas le casse-tête classique : le nombre de coups peut être différent. Réponse : { $answer }.

## Le jeu interactif

player-mode = Mode
player-watch = Regarder
player-try = Essayer
player-no-script = Ce jeu a besoin de JavaScript.
player-move = Coup
player-first = Aller au début
player-first-key = Début (touche Début)
player-back = Coup précédent
player-back-key = Coup précédent (←)
player-play-key = Lecture ou pause (Espace)
player-play = Lecture
player-forward = Coup suivant
player-forward-key = Coup suivant (→)
player-last = Aller à la fin
player-last-key = Fin (touche Fin)
player-speed = Vitesse
player-speed-key = Vitesse (+ et −)
player-choose = Choisis { fr-un-peg }
player-undo-key = Annuler (Retour arrière)
player-undo = Annuler
player-restart = Rejouer
player-save = Enregistrer
player-pause = Pause
player-start = Départ : il faut { $aim }.
player-invite-position = Clique ou fais glisser pour { $aim } ({ $goal }).
player-invite = Clique ou fais glisser pour { $aim }.
player-after = Après le coup { $number }.
player-moved = Coup { $number } : { $step }.
player-illegal = { caption-illegal }.
player-solved = Gagné !
player-solved-in-par = Gagné ! Personne n’a réussi en moins de coups.
player-progress = { $number } sur { $total }
player-score = Coups : { $number }
player-par = Minimum possible : { $par }
player-best-known = Minimum connu : { $par }
player-holding = Tu tiens { fr-le-piece } { $piece }. Où va-t-{ fr-il } ?
player-put-back = { CAPITAL(fr-le-piece) } { $piece } est de retour { fr-sur-le-peg } { $from }.
player-undone = Ce coup est annulé.
player-refused = Interdit : { $reason }.
player-stack = { CAPITAL(peg) } { $peg } : { $pieces }.
player-nothing = vide
player-file = mes-coups.txt
player-task = But : { $aim }.
player-goal = Arrivée
player-fewest = Bravo ! Personne ne peut réussir en moins de coups : le minimum est { $number }.
player-as-best-known = Bravo ! Personne ne connaît de solution en moins de { $number } coups.
player-beats-best-known = Remarquable ! Avec { $number } coups, tu bats la meilleure solution connue. Enregistre tes coups.
player-longer = Tu as réussi en { $number } coups. La solution la plus courte en compte { $extra } de moins.
player-longer-than-known = Tu as réussi en { $number } coups. La meilleure solution connue en compte { $extra } de moins.
player-detour = Voir ton premier détour
player-at-detour = Tu as fait ton premier détour au coup { $number } : { $step }. Essaie un autre coup.
player-watched-detour = Jusqu’ici, il n’y a aucun coup de trop. Le coup { $number } est le premier détour.
player-wrong-peg = { CAPITAL(fr-tous) } les { pieces } sont { fr-sur-le-peg } { $peg }, mais il faut { $aim }.
player-stopped = La partie s’arrête ici, inachevée : le coup { $number } est interdit.
player-went-on = Le casse-tête est résolu ici, mais la liste continue, et le coup { $number } est interdit.
player-unfinished = La liste s’arrête ici, avant l’arrivée.
player-locked = C’est gagné. Annule un coup ou recommence la partie.
player-restarted = Te voilà de retour au départ. Le bouton « { player-undo } » rétablit ta partie.
player-restored = Ta partie est rétablie.
player-covered = { CAPITAL(fr-le-piece) } { $piece } est bloqué{ fr-e } par { fr-un } autre { piece }.
player-hint = Indice
player-show-move = Le coup
player-hint-empty = Indice : pour déplacer { fr-le-piece } { $piece }, il faut vider { fr-le-peg } { $to }.
player-hint-clear = Indice : pour déplacer { fr-le-piece } { $piece }, il faut enlever les { fr-pieces-petits } { fr-du-peg } { $to }.
player-hint-uncover = Indice : { fr-le-piece } { $piece } doit aller { fr-sur-le-peg } { $to }. Déplace d’abord ce qui { fr-le } bloque.
player-hint-free = Indice : regarde { fr-le-piece } { $piece }. Où doit-{ fr-il } aller ?
player-hint-move = Indice : déplace { fr-le } { $step }.
player-hint-none = Il n’y a pas d’indice pour cette position. Annule quelques coups et redemande un indice.
player-hint-none-at-start = Il n’y a pas d’indice pour le début de ce casse-tête. Joue quelques coups et redemande un indice.
player-hints = Indices : { $number }
player-open = Ouvrir
player-open-key = Ouvrir une partie enregistrée
player-opened = Ta partie enregistrée est ouverte.
player-not-a-game = Ce fichier n’est pas une partie enregistrée de ce casse-tête.
player-bad-line = Impossible d’ouvrir ce fichier : la ligne { $number } n’est pas un coup permis.
player-my-best = Mon record
player-sizes = { CAPITAL(pieces) }
player-clear-bests = Effacer mes records
player-restore-bests = Rétablir mes records
player-panels = Panneaux
player-panel-tree = Arbre
player-panel-code = Code
player-panel-stack = Pile
player-panel-binary = Binaire
player-panel-graph = Graphe
player-binary-heading = Coup en binaire, par { piece }
player-piece = { piece } { $piece }
player-run = { piece } { $piece } : coups { $first }–{ $last }
player-lone-move = { piece } { $piece } : coup { $first }
player-graph-alt = Le graphe des positions, avec le chemin parcouru
player-help = Règles et touches
player-close = Fermer
player-help-rules = Les règles
player-help-watch = Regarder
player-help-watch-keys =
    Les flèches ou une télécommande font défiler les coups. <kbd>Espace</kbd> lance ou arrête la lecture, <kbd>Début</kbd> et
    <kbd>Fin</kbd> mènent au premier et au dernier coup, <kbd>+</kbd> et <kbd>−</kbd> règlent la vitesse.
player-help-try = Essayer
player-help-try-keys =
    Fais glisser { fr-un-piece }, ou touche { fr-le-peg } de départ, puis { fr-le-peg } d’arrivée. Au clavier, tape les lettres des deux { pegs }{ $cards ->
        [true] , ou le numéro d’une carte (0 pour le 10) puis une lettre
       *[false] {""}
    }. <kbd>Échap</kbd> repose { fr-le-piece } et <kbd>Retour arrière</kbd> annule un coup.
player-help-kept = Ta partie et tes records sont conservés sur cet appareil, si son navigateur le permet.
player-help-named-keys = Les lettres se comptent depuis la gauche : <kbd>A</kbd> désigne { $first }, <kbd>B</kbd> désigne { $second }, et ainsi de suite.

## Nombres et listes

# Une espace fine insécable (U+202F).
number-group-separator = {" "}
number-with-fraction = { $whole },{ $fraction }
list-separator = {", "}
clause-separator = {" ; "}
labelled = { $label } : { $text }
number = { $count }
counted-moves = { $count } { $count ->
    [one] coup
   *[other] coups
}
counted-pieces = { $count } { $count ->
    [one] { piece }
   *[other] { pieces }
}

## Coups, positions et casse-tête

step = { piece } { $piece } de { $from } vers { $to }
# Une ligne d’une solution, après son numéro. Le programme doit pouvoir la relire.
move-line = Déplacer { fr-le-piece } { $piece } de { $from } vers { $to }
position = De { $game ->
    [patience] haut en bas
   *[other] bas en haut
}, { $stacks }.
position-stack = { fr-le-peg } { $peg } { $count ->
    [0] est vide
    [one] contient { fr-le-piece } { $pieces }
   *[other] contient les { pieces } { $pieces }
}
any-peg = { fr-un-peg } au choix
puzzle = { counted-pieces } de { $from } vers { $to }{ $pegs ->
    [3] {""}
   *[other] {" "}avec { $pegs } { pegs }
}{ $rule ->
    [free] {""}
   *[other] , règle { rule-name }
}
proof-theorem = minimum démontré
proof-search = minimum établi par recherche exhaustive
proof-best-known = meilleur résultat connu (Frame-Stewart), sans preuve qu’il est minimal

## Comment une liste de coups a été lue

assumed-pieces = { counted-pieces }
assumed-pegs = { $count } { pegs }
assumed-start = départ en { $peg }
assumed-goal = arrivée en { $peg }
assumed-roles = la source est { $source } et la cible est { $target }
assumed-declared = { $parts }, comme l’indique le fichier
declared-game = { $name ->
   *[towers] tours de Hanoï
    [trilogic] jeu Trilogic
    [patience] réussite
}
declared-rule = règle { rule-name }
declared-start = départ { $start }
declared-goal = arrivée { $goal }
assumed-hints = { $count ->
    [0] aucun indice utilisé
    [one] 1 indice utilisé
   *[other] { $count } indices utilisés
}
assumed-towers-not-cards = des tours, bien que le { disc } 1 ne bouge jamais (pour des cartes, choisissez la réussite)
assumed-table = un tableau dont les colonnes sont { $columns }
assumed-peg-names = les tiges { $names } sont { $pegs }
assumed-pegs-come-last = les tiges sont les deux derniers nombres, et non les deux premiers
assumed-steps-jump = la numérotation compte les étapes, mais saute de { $before } à { $after }
assumed-objects = des objets JSON qui donnent { $keys }
assumed-plan = un plan où chaque coup indique ce que son { disc } quitte et sur quoi il arrive
assumed-pattern = un coup s’écrit `{ $pattern }`
assumed-other-words = { $count ->
    [one] { $count } coup est formulé
   *[other] { $count } coups sont formulés
} autrement
assumed-total-differs = le total de { $total } annoncé par le fichier est faux, car celui-ci contient { counted-moves }
assumed-positions-agree = les positions affichées concordent avec les coups
assumed-run-of-that-size = partie { $number } sur les { $count } du fichier, celle qui a la taille demandée
assumed-discs-by-size = { $sizes } sont les tailles des { disc }s, renumérotés à partir de 1
assumed-discs-from-zero = les { disc }s sont numérotés à partir de 0, et affichés à partir de 1
assumed-largest-first = le { disc } { $highest } est le plus petit, et il est affiché avec le numéro 1
assumed-positions = chaque ligne est une position
assumed-stacks-from-the-top = les piles sont écrites de haut en bas
assumed-stacks-from-zero = les { disc }s sont numérotés à partir de 0, et affichés à partir de 1
assumed-start-not-printed = la première ligne est la position après le coup 1
assumed-skipped = { $count ->
    [one] ligne { $lines } ignorée
   *[other] lignes { $lines } ignorées
}
assumed-skipped-many = lignes ignorées : { $lines } et d’autres, { $count } en tout
assumed-skipped-for = { $skipped } ({ $reason })
skipped-code = le code source d’un programme
skipped-position = des positions
skipped-labels = les étiquettes d’un dessin
skipped-count = un décompte
skipped-task = la consigne, un appel ou un exemple
skipped-several = plusieurs { disc }s à la fois
skipped-outline = un résumé de la méthode
skipped-told-twice = une répétition
skipped-prose = une phrase étrangère à la liste
doubt-on-lines = { $count ->
    [one] ligne { $lines } (« { $text } »)
   *[other] lignes { $lines } (la première : « { $text } »)
} : { $what }
doubt-in-a-comment = les coups figurent dans un commentaire, si bien que le programme ne les a peut-être jamais affichés
doubt-expected = les coups qui suivent sont peut-être ceux qui étaient attendus, et non ceux qui ont été joués
doubt-negated = ces mots disent peut-être qu’un coup n’a pas été joué, mais il a été compté
doubt-only-prose = il s’agit d’une phrase, qui n’est peut-être pas une liste de coups
doubt-little-explained = les coups ont été pris ici, mais la plus grande partie du fichier n’a pas été comprise
doubt-solved-in-part = cette partie du fichier est à elle seule une solution complète
doubt-solved-without = ceci a été compté, mais la liste est une solution complète si on l’enlève
doubt-solved-with = ceci a été ignoré, mais le fichier contient une solution complète si on le compte
doubt-solved-backwards = si chaque coup indique d’abord son arrivée, la liste est une solution complète
doubt-solved-without-numbers = si les nombres ne désignent pas ce qui est déplacé, la liste est une solution complète
doubt-dropped = ceci a été ignoré, mais pourrait être un coup
doubt-taken = ceci a été compté comme un coup, mais pourrait n’être qu’une remarque
doubt-unread = ceci contient peut-être un coup qui n’a pas pu être lu
doubt-left-out = ces points remplacent peut-être des coups omis
doubt-ignored-number = chaque coup comporte un nombre qui a été ignoré ; s’il désigne ce qui est déplacé, la liste est fausse
doubt-wrong-size = la taille indiquée dans ce coup n’est pas celle de ce qui est déplacé
doubt-pegs-by-play = les noms des { pegs } n’indiquent pas l’arrivée ; on a donc supposé qu’elle se trouve là où les coups se terminent

## Les légendes, et les panneaux à côté du plateau

caption-start = Départ : { $task }{ $rule ->
    [free] {""}
   *[other] , avec la règle { rule-name }
}
task-peg = amener { counted-pieces } { fr-sur-le-peg } { $peg }
task-any = ranger { counted-pieces } en ordre { on } un{ fr-e-peg } même { peg }
task-position = atteindre { $goal }
caption-move = { CAPITAL($step) }
caption-hurried = Avance rapide
caption-step = { $step }
caption-solved = { $step }. Gagné
caption-wrong-goal = { $step }. Il fallait finir en { $goal }
caption-unfinished = { $step }. Inachevé
caption-number = Coup { $number }
caption-progress = Coup { $number } sur { $total }
caption-after = Après le coup { $number }
caption-attempt = Coup { $number }, vers { $to } ?
caption-illegal = Le coup { $number } est interdit : { $reason }
caption-call = Appel de { $call }
caption-return = Retour de { $call }
counter = { $count ->
    [one] coup
   *[other] coups
} sur { $count }
narration = { $what }.
narration-move = { $progress } : { $step }.
board-empty = Un plateau vide.
board-to-fill = Un plateau vide à { $count } { pegs }, à compléter.
shape-piece = { CAPITAL(piece) } { $piece }
shape-picture = Image
shape-title = Titre
shape-text = Texte
shape-notes = Notes
shape-slide = Diapositive
layout-cover = Diapositive de titre
layout-text = Titre et contenu
layout-title = Titre seul
layout-side = Texte à côté d’une image
layout-night = Texte à côté d’une image, fond sombre
# La lettre qui figure sur le valet, la dame et le roi.
court-card = { $rank ->
    [11] V
    [12] D
   *[13] R
}
role-from = source
role-to = cible
role-spare = relais
pseudocode-procedure = PROCÉDURE
pseudocode-if = SI
pseudocode-then = ALORS
pseudocode-else = SINON
pseudocode-output = AFFICHER
pseudocode-move = déplacer
pseudocode-end-if = FIN SI
pseudocode-end-procedure = FIN PROCÉDURE
panel-code = code
panel-stack = pile
panel-binary = binaire
panel-code-heading = Code
panel-stack-heading = Pile d’appels
panel-stack-more = … { $count } de plus
panel-stack-return = retour à
panel-stack-line = ligne { $number }
panel-output-heading = Sortie
panel-binary-heading = en binaire

## Schémas

strip-start = départ
strip-blank = { piece } ___ de ___ vers ___
strip-illegal = interdit : { $reason }
strip-after = Après { counted-moves } : { $position }
strip-illegal-description = Coup interdit ({ $refusal }).
key-idea-title = L’idée clé de la récursivité
key-idea-tower = Ici, \(n = { $count }\). On forme un bloc de \(n - 1\) { pieces }.
key-idea-hold = On forme un seul bloc avec les { fr-pieces-petits }.
key-idea-clear = On amène le bloc en { $to } : { counted-moves }.
key-idea-largest = On amène { fr-le-grand-piece } en { $to } : 1 coup.
key-idea-rejoin = On amène le bloc en { $to } : { $count } de plus, soit { $total }.
key-idea-split = Il y a { counted-pieces }. On forme un bloc de \(k = { $held }\).
key-idea-park = On amène le bloc en { $to }, avec les { $pegs } { pegs } : { counted-moves }.
key-idea-rest = On amène le reste en { $to }, avec { $pegs } { pegs } : { counted-moves }.
key-idea-fetch = On ramène le bloc : { $count } de plus, soit { $total } en tout.
key-idea-general = \(n\) { pieces }, dont \({ $held }\) forment un bloc.
ages-life = Une longue vie : 80 ans
ages-pyramids = Depuis la construction des pyramides : 4500 ans
ages-dinosaurs = Depuis la fin des dinosaures : 66 millions d’années
ages-universe = L’âge de l’Univers : 13,8 milliards d’années
ages-tower = Pour déplacer la tour d’or : { $billions } milliards d’années
ages-times = environ { $times } fois plus
key-idea-blank = Déplace ________ de ___ vers ___.
tree-title = Arbre des appels
tree-description = L’arbre des appels pour { counted-moves }, représenté par { $nodes } { $nodes ->
    [one] nœud
   *[other] nœuds
}.
tree-blank-description = Un arbre des appels à compléter, à partir de { $root }.
tree-run = { $count ->
    [one] coup { $first }
   *[other] coups { $first }–{ $last }
}
tree-whole = { counted-pieces } : { $from } → { $to }
tree-park = écarter { $count } en { $to }
tree-rest = amener { $count } en { $to }
tree-fetch = ramener { $count } en { $to }
tree-using = avec { $pegs } { pegs }
tree-step = { piece } { $piece } : { $from } → { $to }
tree-waste = { counted-moves } au lieu de { $needed }
tree-more = et { $count } de plus
tree-blank-moves = _____ coups
tree-here-and-below = ici et en dessous
tree-waste-note = Un contour épais signale une étape qui prend plus de coups que nécessaire.
tree-illegal-note = La liste s’arrête sur un coup interdit ({ $refusal }).
tree-unfinished-note = Ces coups ne mènent pas à l’arrivée.
graph-title = Le graphe des positions
graph-description = Les { $positions } positions de { counted-pieces }, reliées par les coups que permet la règle { rule-name }.
graph-shortest = Une solution minimale : { counted-moves }
graph-played = La partie jouée : { counted-moves }
graph-labels = Une étiquette donne { fr-le-peg } de chaque { piece }, { fr-du-grand } { fr-au } { smallest }.
graph-signs = Dans une étiquette, { $signs }.
graph-sign = { $sign } désigne { $peg }
graph-illegal = Puis un coup interdit ({ $refusal }).
chart-title = La croissance de \(2^n - 1\)
chart-discs = Nombre de { pieces }, \(n\)
chart-pieces = Nombre de { pieces }
chart-moves = Coups
chart-moves-log = Coups (échelle log.)
chart-description = Le nombre minimal de coups pour une { tower } de 1 à { counted-pieces }. { $ends }
chart-end = La courbe « { $curve } » atteint { $count }.
chart-blank-title = Repère
chart-blank-description = Un repère vide pour représenter le nombre de coups en fonction du nombre de { pieces }, jusqu’à { counted-pieces }.
curve-three-pegs = Trois { pegs } : \(2^n - 1\)
curve-four-pegs = Quatre tiges
curve-five-pegs = Cinq tiges (minimum connu)
curve-adjacent = Voisinage, de A à C : \(3^n - 1\)
curve-cyclic = Cyclique, de A à C
doubling-title = Doubler et ajouter 1
doubling-sum = 2 × { $before } + 1 = { $count }
doubling-note = Chaque barre contient deux fois la barre du dessus, plus un coup pour { fr-le-grand-piece }.
doubling-description = Des barres qui représentent le nombre de coups, de 1 à { counted-pieces } : { $sums }.
time-title = La légende des { pieces }
time-heading = Durée à { $rate ->
    [one] un coup
   *[other] { $rate } { WHOLE($rate) ->
        [one] coup
       *[other] coups
    }
} par seconde { $short ->
    [true] (échelle log.)
   *[false] (échelle log. ; un an vaut 365,25 jours)
}
time-description = { $heading }. { $times }.
time-blank-description = Un repère vide. { $heading }.
time-label = { counted-pieces } : { $time }
time-taken = { $count } { $unit ->
   *[year] an
    [day] jour
    [hour] heure
    [minute] minute
    [second] seconde
    [millisecond] milliseconde
    [microsecond] microseconde
    [nanosecond] nanoseconde
}{ WHOLE($count) ->
    [one] {""}
   *[other] s
}
time-taken-power = { $leading } × 10{ $power } ans
landmark-nanosecond = une nanoseconde
landmark-microsecond = une microseconde
landmark-millisecond = une milliseconde
landmark-second = une seconde
landmark-minute = une minute
landmark-hour = une heure
landmark-day = un jour
landmark-year = un an
landmark-lifetime = { $short ->
    [true] une vie
   *[false] une vie (80 ans)
}
landmark-history = { $short ->
    [true] l’Histoire
   *[false] depuis l’écriture (5000 ans)
}
landmark-dinosaurs = { $short ->
    [true] dinosaures
   *[false] depuis les dinosaures (66 millions d’années)
}
landmark-universe = { $short ->
    [true] l’Univers
   *[false] âge de l’Univers (13,8 milliards d’années)
}
kit-mat-places = Un plateau avec les emplacements { $places }.
kit-pieces-description = Des { pieces } numéroté{ fr-e }s à découper.

## Les films. Chaque légende reste le temps d’être lue : elle doit donc être courte.

film-total = Avec { counted-pieces }, il faut { $sum } = { $moves } coups.
film-idea-question = Comment déplacer { counted-pieces } de { $from } vers { $to } ?
film-idea-block = Imaginons que les { $count } { fr-petits } { pieces } forment un bloc.
film-idea-away = D’abord, on met le bloc de côté.
film-idea-largest = Maintenant, { fr-le-grand-piece } peut bouger.
film-idea-back = Puis on remet le bloc { fr-sur } { fr-le-grand-piece }.
film-idea-but = Mais la règle ne permet de déplacer qu’{ fr-un-piece } à la fois.
film-idea-rewind = Revenons à l’étape 3, et regardons à l’intérieur du bloc.
film-idea-inside = On retrouve les trois mêmes étapes, avec un bloc plus petit.
film-idea-end = Chaque bloc suit ces trois étapes, jusqu’à n’être plus qu’{ fr-un-piece }.
film-idea-step-block = Amener { counted-pieces } en { $to }
film-idea-step-piece = Amener { fr-le-piece } { $piece } en { $to }
film-recursion-calls = Pour déplacer { counted-pieces }, il faut d’abord en déplacer { $fewer }.
film-recursion-circles = Chaque cercle est un appel qui déplace une { tower } de cette taille.
film-recursion-moves = Chaque appel joue lui-même un coup, et s’allume alors.
film-recursion-middle = À mi-chemin, { fr-le-grand-piece } bouge.
film-recursion-second = Puis un second appel déplace de nouveau { counted-pieces }.
film-recursion-levels = Chaque niveau compte deux fois plus de coups que le précédent.
film-recursion-add = Additionnons les niveaux.
film-recursion-next = Un niveau de plus aurait { $count } appels. Nos { $gaps } coups occupent les { $gaps } intervalles.
film-recursion-posts = niveau suivant : { $count }
film-doubling-one = Pour { fr-un-piece }, il faut un coup. Chaque coup est dessiné comme une brique.
film-doubling-copy = Pour deux { pieces }, on copie deux fois cette brique, avec un coup au milieu.
film-doubling-away = D’abord, on met l’ancienne { tower } de côté.
film-doubling-back = Enfin, on déplace de nouveau l’ancienne { tower }.
film-doubling-between = Puis { fr-le-piece } ajouté{ fr-e } bouge une fois.
film-doubling-again = Chaque { piece } de plus double le nombre de coups, et en ajoute un.
film-doubling-powers = Chaque total est une puissance de deux, moins un.
film-growth-question = Combien de coups faut-il quand la { tower } grandit ?
film-growth-off = La courbe sort du graphique : prenons du recul.
film-growth-doubles = Avec chaque { piece } de plus, le nombre de coups fait plus que doubler.
film-growth-steeper = Avec une règle plus stricte, le nombre de coups croît encore plus vite.
film-growth-overtakes = À partir de { counted-pieces }, \(2^n - 1\) dépasse { $other }.
film-binary-digits = Comptons en binaire. Chaque chiffre correspond à { fr-un-piece }.
film-binary-turns = Quand un chiffre passe à 1, { fr-le-piece } correspondant{ fr-e } bouge.
film-binary-smallest = { CAPITAL(fr-le-petit-piece) } tourne toujours dans le même sens : { $first }, { $second }, { $third }.
film-binary-largest = Le chiffre de gauche ne change qu’une fois, pour { fr-le-grand-piece }.
film-binary-others = À part { fr-le-petit-piece }, chaque { piece } n’a qu’une destination possible.
film-binary-end = On compte jusqu’à { $total } en binaire. Le chiffre qui passe à 1 indique { fr-le-piece } à déplacer.
film-graph-dots = Chaque point est une position, et chaque trait est un coup.
film-graph-copies = { CAPITAL(fr-le-piece) } ajouté{ fr-e } a trois places possibles : il faut donc trois copies.
film-graph-copy = { $piece } en { $peg }
film-graph-joins = Les coups { fr-du } { piece } ajouté{ fr-e } relient les copies.
film-graph-again = Il en va de même pour chaque { piece } de plus.
film-graph-sierpinski = Le graphe devient peu à peu le triangle de Sierpiński.
film-graph-shortest = { $straight ->
    [true] La solution la plus courte longe un côté du triangle.
   *[false] Voici un plus court chemin vers le but.
}
film-graph-end = Avec { counted-pieces }, il y a { $positions } positions. Le plus court chemin compte { $moves }.
film-graph-played = Suivons maintenant les coups réellement joués.
film-graph-best = Cette partie compte { counted-moves } : on ne peut pas faire mieux.
film-graph-outcome = { $solved ->
    [true] Cette partie compte { counted-moves }.
   *[false] Cette partie s’arrête après { counted-moves }, sans atteindre le but.
} La solution la plus courte en compte { $shortest }.
film-legend-story = Selon la légende, des prêtres doivent déplacer une tour d’or de { counted-pieces }.
film-legend-pace = Supposons qu’ils jouent un coup par seconde.
film-legend-minute = Une minute passe.
film-legend-day = Un jour et une nuit passent.
film-legend-lifetime = Toute une vie passe.
film-legend-dinosaurs = 66 millions d’années passent, autant que depuis la fin des dinosaures.
film-legend-universe = Ils travaillent maintenant depuis aussi longtemps que l’Univers existe.
film-legend-rest = Ils continuent jusqu’à ce que toute la tour soit déplacée.
film-legend-left = Jusqu’ici, ils ont joué environ { $percent } % des coups.
film-legend-heading = { CAPITAL(pieces) } qui n’ont jamais bougé
film-age-minute = Après une minute
film-age-day = Après un jour
film-age-lifetime = Après une vie (80 ans)
film-age-dinosaurs = Après 66 millions d’années
film-age-universe = Après l’âge de l’Univers
film-age-end = À la fin
film-legend-whole = Toute la tâche, en âges de l’Univers
film-legend-finished = À un coup par seconde, il faut { $time } pour déplacer { counted-pieces }.
film-legend-unfinished = À un coup par seconde, il faut { $time } pour { counted-pieces }, soit environ { $times } fois l’âge de l’Univers.
film-toymaker-story = Le Fabricant de jouets accorde au Docteur exactement { $total } coups, et les compte un à un.
film-toymaker-doubles = Avec chaque tuile de plus, il faut deux fois plus de coups, plus un.
film-toymaker-half = Il a fallu { counted-moves } rien que pour libérer la plus grande tuile.
film-toymaker-again = Il faut maintenant déplacer de nouveau les { $count } autres tuiles.
film-toymaker-last = Il ne reste qu’un coup.
film-toymaker-mark = { counted-pieces } : { $moves } coups

## Appréciations

finding-shortest = { counted-moves }, une solution minimale
finding-best-known = { counted-moves }, aussi bien que le meilleur résultat connu ({ $best }), sans preuve qu’il est minimal
finding-longer = { counted-moves }, soit { $extra } de plus que le minimum
finding-longer-than-best-known = { counted-moves }, soit { $extra } de plus que le meilleur résultat connu, sans preuve que celui-ci est minimal
finding-not-compared = { counted-moves } ; le casse-tête est trop grand pour être exploré, on ignore donc si c’est le minimum
finding-wrong-peg = en { counted-moves }, la { tower } est formée { fr-sur-le-peg } { $peg }, mais l’arrivée est { $goal }
finding-unfinished = inachevé après { counted-moves }
finding-moves-to-go = inachevé après { counted-moves } ; il en faut encore au moins { $remaining }
finding-unreachable = inachevé après { counted-moves }, et l’arrivée est inaccessible
finding-unavailable = lecture impossible : { $cause }
finding-with-detour = { $finding } ; le premier détour est le coup { $number }
finding-with-remark = { $finding } ; { $remark }
marking-crashed = le programme a planté ({ $sign })
marking-other-size = c’est une solution pour { counted-pieces }, et non { $asked }
marking-went-on = c’était résolu au coup { $number }, mais la liste continue
bug-move-first = le coup est joué avant les deux appels récursifs, et non entre eux
bug-move-last = le coup est joué après les deux appels récursifs, et non entre eux
bug-stops-early = le cas de base est décalé de 1 : la fonction s’arrête à n = 1 sans jouer ce coup
bug-stops-late = le cas de base est décalé de 1 : la fonction joue encore un coup pour n = 0
bug-call = { $call ->
    [1] le premier appel récursif
   *[2] le second appel récursif
}
bug-missing-call = { bug-call } est absent
bug-wrong-order = { bug-call } passe ({ $passed }) au lieu de ({ $right })
bug-wrong-call = { bug-call } est { $written } au lieu de { $right }
bug-in-textbook = { $bug }, en supposant que la fonction est hanoi(n, { role-from }, { role-to }, { role-spare })
bug-in-function = { $bug }, dans la fonction { $signature }
bug-run-smaller = la fonction est lancée avec n = { $count }, ou bien s’arrête à n = 1 sans jouer ce coup
bug-run-larger = la fonction est lancée avec n = { $count }, ou bien joue encore un coup pour n = 0
signature-not-a-function = écrivez la fonction telle qu’elle est définie, par exemple solve(n, src, aux, dst), en { $most } caractères au plus
signature-unknown-roles = impossible de reconnaître n, from, to et spare parmi { $names } ; indiquez aussi l’ordre des arguments
signature-other-parameter = le code affiché n’a que n, from, to et spare : retirez `{ $name }`
signature-wrong-roles = les arguments doivent être n, from, to et spare, une fois chacun, et aussi nombreux que ceux de la fonction
bug-both = { $first }, et { $second }

## Ce qui est signalé à l’enseignant sur un jeu de fiches

caution-few-versions =
    sur { $copies } sujets, il n’y en a que { $count } de { $count ->
        [one] distinct
       *[other] distincts
    }, car ces exercices varient trop peu ; ajoutez-en un comme solve, legal ou illegal-move
caution-resized = le casse-tête à résoudre à la main sur la fiche a { counted-pieces }, et non { $asked }
unusable-no-such-exercise = `{ $text }` ne figure pas parmi { $names }
unusable-set-too-large =
    un jeu de fiches compte de 1 à { $copies } exemplaires de { $exercises } exercices au plus ; au-delà, mélangez les questions avec une graine pour chaque jeu supplémentaire
unusable-nothing-to-solve = le départ correspond déjà à l’arrivée : l’élève n’a rien à résoudre
unusable-no-deal = aucune donne de { $cards } cartes n’a un minimum compris entre { $least } et { $most }
unusable-needs-a-list = les exercices follow, mistake et finish portent sur une liste de coups, et il n’y en a pas
unusable-template-lacks =
    votre { $file } écrit en dur la fonction classique, si bien que le corrigé ne correspondrait pas à la vôtre ; utilisez-y `{ $variable }`,
    comme le fait le modèle intégré
unusable-draws-differ =
    { $file } ne fait pas les mêmes tirages pour le corrigé et pour la fiche ; appelez q.pick et q.scrambled en dehors des réponses
caution-not-in-notes = votre notes.html ne prévoit pas de place pour { $names } ; listez-les comme le fait le modèle intégré
caution-no-place-for-logo = votre sheet.html ne prévoit pas de place pour le logo ; utilisez-y `logo`, comme le fait le modèle intégré
caution-no-place-for-support =
    votre sheet.html ne prévoit pas de place pour les aides au démarrage ni pour les pièces à découper ; utilisez-y `tier`, comme le fait le modèle intégré
caution-pictures-left-out =
    ce format ne reçoit que les figures intégrées et les images incluses dans un modèle sous forme d’adresses data: ; les autres sont remplacées par leur
    texte alternatif entre crochets
caution-beyond-latin = pdfLaTeX n’a pas de glyphe pour { $characters } et imprime un point d’interrogation encadré à la place ; faites plutôt un PDF ou un fichier Word
caution-no-pixels-in-latex = un fichier .tex ne peut contenir ni logo ni photo ; ajoutez l’image avec includegraphics
caution-no-pdf = { $cause }, donc certaines pages de la séance n’ont pas de PDF ; imprimez plutôt leur page web
unusable-needs-browser = { $cause }, donc seul un navigateur peut faire ce PDF : imprimez la page web en choisissant « Enregistrer au format PDF »
browser-edited-layout = votre { $file } diffère du modèle intégré
browser-own-styles = un modèle a ses propres styles ou scripts
browser-own-pictures = un modèle contient une image qui n’y est pas écrite sous forme d’adresse data:
browser-script = les polices intégrées n’ont pas de glyphe pour { $characters }
font-too-large = une police ne doit pas dépasser { $megabytes } Mo
font-not-a-font = ce n’est pas une police TrueType ou OpenType (.ttf, .otf ou .ttc)
font-damaged = la police est endommagée, tronquée ou dépourvue de contours
palette-not-text = une palette est un fichier texte de { $kilobytes } Ko au plus
palette-empty = la palette ne donne aucune couleur ; écrivez des lignes comme accent = #0b62a4
palette-no-such-name = la ligne { $line } doit commencer par l’un des noms { $names }, suivi de =
palette-not-a-colour = ligne { $line } : `{ $text }` n’est pas une couleur de la forme #0b62a4
palette-count = la ligne { $line } doit donner { $most ->
    [one] une couleur
   *[other] de 1 à { $most } couleurs
}
palette-twice = la ligne { $line } donne { $name } une seconde fois
logo-too-large = une image ne doit pas dépasser { $megabytes } Mo, ni { $pixels } pixels de côté
logo-not-a-picture = ce n’est pas une image PNG, JPEG, GIF ou WebP ; enregistrez-la dans l’un de ces formats
logo-damaged = l’image est endommagée ({ $cause })
roster-names = { $count ->
    [one] un nom, { $first }
   *[other] { $count } noms, de « { $first } » à « { $last } »
}
roster-encoding-guessed = son encodage a été deviné ; si un accent s’imprime mal, enregistrez-la en CSV UTF-8
roster-skipped = ligne { $line } ignorée : { $text }
roster-too-large = une liste d’élèves ne doit pas dépasser { $megabytes } Mo
roster-not-text = la liste d’élèves n’est pas un fichier texte ; enregistrez-la en CSV
roster-empty = la liste d’élèves ne contient aucun nom ; écrivez-en un par ligne, ou enregistrez en CSV un tableau ayant une colonne Nom
roster-name-too-long = la ligne { $line } de la liste d’élèves est trop longue pour être un nom
roster-sheet = pris dans la feuille « { $name } »
roster-column-left-out = la colonne { $number } (« { $text } ») n’a pas été prise pour une partie des noms
roster-unopened = { $cause } ; enregistrez la liste de la classe en CSV ou comme classeur Excel (.xlsx)
roster-several-sheets = les feuilles { $names } pourraient chacune être la classe ; enregistrez celle que vous voulez en CSV
roster-no-such-column = il n’y a pas de colonne « { $column } » ; la ligne { $line } contient : { $text }
roster-header-or-pupil = la ligne { $line } (« { $text } ») peut être un en-tête ou un élève ; { roster-say-which-columns }
roster-one-name-or-several = la ligne { $line } (« { $text } ») peut désigner un élève ou plusieurs ; écrivez un élève par ligne, ou { roster-say-which-columns }
roster-say-which-columns = indiquez quelles colonnes forment un nom
roster-too-many-columns = un nom est formé de { $most } colonnes au plus
roster-words-first-name = prénom, prénoms, prénom de l’élève
roster-words-nickname = prénom usuel, prénom d’usage
roster-words-surname = nom de famille, nom d’usage
roster-words-second-surname = second nom de famille
roster-words-name = nom, noms, nom complet, nom de l’élève, nom de l’étudiant, nom prénom, prénom nom, nom et prénom
roster-words-pupil = élève, élèves, étudiant, étudiants, étudiant(e)
roster-words-before-a-heading = élève
roster-words-also-surnames = { "" }
roster-words-not-pupils = total, moyenne, moyenne de la classe, effectif
roster-words-title = classe, liste, groupe, année
roster-words-and = et

## Rapports de correction

verdict-shortest = minimal
verdict-solved = résolu
verdict-wrong-peg = mauvaise arrivée
verdict-unfinished = inachevé
verdict-illegal = coup interdit
verdict-unreadable = illisible
counted-verdict = { $verdict } ({ $count })
report-title = Correction
counted-files = { $count } { $count ->
    [one] fichier
   *[other] fichiers
}
report-file = Fichier
report-verdict = Résultat
report-moves = Coups
report-notes = Remarques
report-needs-a-look = À vérifier
report-why-look = Le verdict repose sur une supposition quant à la lecture du fichier. Lisez ces lignes avant de donner la note.
report-bug-in-brief = <b>Bug probable :</b> { $bug }
report-whole-class = Toute la classe
report-line = Ligne { $number }, telle qu’elle est écrite :
report-better = <b>Un meilleur coup { $number } :</b> { $step }.
report-next = <b>Le meilleur coup suivant :</b> { $step }.
report-bug = <b>Le bug probable :</b> c’est exactement ce qu’affiche un programme si { $bug }.
report-board-at = Le plateau au coup { $number }
report-board-at-end = Le plateau à la fin
report-detour = Un détour plus tôt, au coup { $number }
report-task = <b>La consigne :</b> { $task }.
report-tasks-differ =
    <b>Ces listes n’ont pas toutes été corrigées selon la même consigne.</b> Chacune a fixé la sienne. Définissez le
    casse-tête pour les corriger de la même façon.
report-tree = L’arbre des coups permis
report-reading = Comment le fichier a été lu

## Notes et retours

verdict-empty = vide
verdict-not-run = non exécuté
verdict-compile-error = erreur de compilation
verdict-crash = plantage
verdict-endless-loop = boucle infinie
verdict-endless-recursion = récursion infinie
verdict-no-moves = aucun coup
failure-empty = le fichier est vide
failure-not-run = aucun programme n’a été exécuté
failure-compile-error = le programme ne compile pas
failure-crash = le programme a planté
failure-bad-address = le programme a planté sur une erreur de segmentation, due à une mauvaise adresse ou à une récursion sans fin
failure-signal = le programme a planté avec le signal { $number }
failure-exit-code = le programme n’a rien affiché et s’est terminé avec le code d’erreur { $number }
failure-endless-recursion = la fonction s’est appelée elle-même jusqu’à remplir la pile
failure-out-of-time = le programme tournait encore après { $count } { $count ->
    [one] seconde
   *[other] secondes
} et a été arrêté
failure-too-much-output = le programme a continué d’afficher bien au-delà de la longueur d’une solution et a été arrêté
failure-no-moves = le programme n’a affiché aucun coup
failure-with-message = { $failure } : `{ $text }`
advice-compile-error = Commence par la première erreur du message, car les autres en découlent souvent. Exécute ton programme une dernière fois juste avant de le rendre.
advice-crash = Exécute ton programme avec ce nombre de { pieces } et trouve la ligne où il s’arrête. Vérifie ensuite la valeur de chaque variable de cette ligne.
advice-endless-loop = Regarde la condition de chaque boucle. Quelque chose doit changer dans la boucle jusqu’à ce que cette condition soit fausse.
advice-endless-recursion = Une fonction récursive a besoin d’un cas de base, où elle se termine sans s’appeler elle-même. Chaque autre appel doit passer un n plus petit, pour que le cas de base soit atteint.
advice-no-moves = Vérifie que la fonction est bien appelée et qu’elle affiche un coup même quand n vaut 1.
advice-fixed-size = La fonction marche déjà pour tout n. Seul son premier appel doit changer, pour passer le nombre que reçoit le programme.
grade-at-size = { $what } (avec { counted-pieces })
grade-fixed-size = le programme ignore la taille qu’on lui donne ; il a donc été corrigé à la taille qu’il choisit lui-même : n = { $sizes }
grade-chosen-among = le fichier corrigé est `{ $file }`, et non { $others }
grade-late = rendu en retard
grade-task = déplacer l’ensemble des { pieces } de { $from } vers { $to }
counted-students = { $count } { $count ->
    [one] élève
   *[other] élèves
}
grade-summary = { counted-students } : { $scored } avec une note et { $doubted } à vérifier
concern-another-file = `{ $file }` a aussi été rendu et aurait une autre note
concern-not-run = c’est un programme, qu’il faut exécuter pour le corriger
concern-no-program = aucun fichier .{ $ending } personnel n’a été rendu, seulement { $files }
concern-silent = il n’affiche aucun coup, quelle que soit la taille ; s’il ne fait que définir une fonction, il lui faut un programme appelant
concern-silent-function = sa fonction n’affiche ni ne renvoie aucun coup
concern-wants-other-arguments = il n’accepte pas les arguments que la commande lui donne
concern-typed-out = ses coups sont écrits en toutes lettres dans son code, et non calculés
concern-refuses-a-size = il résout d’autres tailles, et refuse donc peut-être celle-ci exprès
concern-slow = ses coups étaient permis jusqu’à la fin du temps imparti ; il est peut-être seulement lent
concern-right-when-larger = il est juste à toutes les tailles supérieures ; celle-ci a peut-être été mal lue
concern-wants-an-argument = il semble attendre la taille en argument ; ajoutez {"{n}"} à la commande
concern-wants-more-input = il demande d’autres saisies que la taille
concern-lacks-something-here = il a besoin d’une bibliothèque ou d’un écran qu’il n’a pas trouvé ici
concern-fails-after-solving = il affiche une solution complète, et seulement ensuite échoue ou ne s’arrête pas
concern-small-fixed-size = il résout toujours le cas de { counted-pieces }, ce qui est trop peu pour montrer qu’il est juste
concern-shared-failure = aucun programme de la classe n’a affiché de coup ; l’erreur vient peut-être de la commande
concern-slow-build = sa compilation a dépassé le temps imparti
concern-not-started = il n’a pas pu être lancé : { $cause }
points-share = { $share } % pour { $verdict ->
    [shortest] une solution la plus courte possible
    [solved] une solution plus longue
    [wrong-peg] une arrivée au mauvais endroit
    [unfinished] des coups permis qui s’arrêtent trop tôt
   *[illegal] des coups qui enfreignent une règle
}
points-rule = La note maximale est { $most }. Un travail en rapporte { $shares }, et rien sinon.
points-mean = La note d’un programme est la moyenne sur les tailles auxquelles il a été corrigé.
points-fixed-size = Un programme qui ignore la taille en garde { $share } %.
grades-title = Notes et retours
grades-mean = La moyenne est de { $score } sur { $most }.
grades-programs = <b>Certains de ces fichiers sont des programmes, et aucun n’a été exécuté.</b> Pour les exécuter et les corriger, lancez cette commande dans un terminal :
grades-marks = Les notes
grades-marks-about = Une ligne par élève, pour un tableur.
grades-gradebook = Votre carnet de notes
grades-gradebook-about = Votre propre fichier avec les notes, prêt à être déposé.
grades-feedback = Retours à envoyer
grades-feedback-about = Une page par élève. Déposez le fichier ZIP tel quel.
grades-mistakes-about = Une diapositive par erreur, sans aucun nom.
grades-why-look = Ces travaux n’ont pas de note, car le verdict pourrait être injuste. Regardez-les et donnez la note vous-même.
grades-provisional = Si les résultats sont justes, la note est de { $score } sur { $most }.
grades-show-work = Afficher le travail
legal-question-on-screen = Chaque flèche montre un coup. Ce coup est-il permis ? Choisis oui ou non.
start-legal-on-screen = { $legal ->
    [true] Le coup de la première image est permis, car { fr-le-piece } ne va pas { fr-sur } { fr-un-piece } { smaller }. Choisis oui.
   *[false] Le coup de la première image est interdit, car { $reason }. Choisis non.
}
next-position-question-on-screen = Joue le coup indiqué sur le deuxième plateau.
next-position-hint-on-screen = { CAPITAL(fr-un) } seul{ fr-e } { piece } change de place.
strip-question-on-screen =
    Tu dois { $aim }. Joue exactement { counted-moves }. Joue un seul coup sur chaque plateau. Chaque plateau reprend la
    position où s’arrête le précédent.
strip-hint-on-screen = { CAPITAL(fr-quel) } { piece } doit arriver d’abord à sa place ? Où les autres { pieces } doivent-{ fr-ils } attendre ?
tries-question-on-screen =
    Déplace toute une { tower } de { $from } vers { $to }. Chaque partie que tu termines s’inscrit dans le tableau. Puis
    recommence. Peux-tu réussir en moins de coups ?
table-question-on-screen =
    Au départ, la { tower } est { fr-sur-le-peg } { $from }. Combien de coups faut-il, au minimum, pour l’amener
    { fr-sur-le-peg } { $to } ? Chaque partie que tu termines s’inscrit dans le tableau. Calcule les autres nombres, puis
    tape-les.
per-disc-hint-on-screen = Joue lentement, et trace des bâtons sur une feuille pour compter.
plot-question-on-screen =
    Tape le nombre minimal de coups pour 1 à { counted-pieces }. Chaque nombre apparaît sous la forme d’un point sur le
    graphique.
legend-moves = Il leur faut exactement { $gap } coups. Tu peux écrire ce nombre avec une puissance.
legend-years = Au milliard près, cela fait { $gap } milliards d’années.
illegal-move-number = Le premier coup qui ne respecte pas les règles est le coup { $gap }. Explique pourquoi.
illegal-move-hint-on-screen = Dessine la position sur une feuille, et modifie-la après chaque coup.
solve-par-on-screen = Il existe une solution en <b>{ $count }</b> { $count ->
    [one] coup
   *[other] coups
}. Peux-tu faire aussi bien ? Joue ta solution sur le plateau ci-dessous.
solve-opening-on-screen = La solution complète est longue. Joue seulement le début ({ counted-moves }) de la meilleure solution que tu trouves.
call-tree-question-on-screen =
    Voici l’arbre des appels de { $call }. Sous chaque appel figurent, dans l’ordre, les deux appels qu’il lance. Choisis
    les arguments de chaque appel, et numérote les coups dans l’ordre d’affichage.
call-tree-prints = { $call } affiche le coup numéro { $gap }.
call-tree-hint-on-screen =
    Remplis un niveau à la fois. Un appel affiche son propre coup après tous les coups de son premier appel, et avant ceux
    du second.
start-call-tree-on-screen = La première ligne est l’appel lui-même. Il affiche le coup du milieu, { $from } → { $to }, qui est le coup numéro 4.
stack-question-on-screen =
    L’appel { $call } est en cours, et le coup numéro { $number } est en train de s’afficher. Quels sont les appels
    commencés et pas encore terminés ? La liste commence par l’appel le plus ancien.
output-question-on-screen = Sans exécuter le programme, trouve ce qu’affiche { $call }. Joue ces coups sur le plateau.
output-hint-on-screen = Trouve d’abord le coup du milieu.
bug-first-call = Le premier appel
bug-second-call = Le second appel
bug-they-wrote = Cet élève a écrit { $call }
recurrence-formula = La formule est donc \(T_n =\) { $gap }
binary-question-on-screen =
    On déplace une { tower } de { counted-pieces } de { $from } vers { $to } en un minimum de coups. Sans énumérer les
    coups, utilise l’écriture binaire de { $number } pour trouver le coup { $number }, puis construis la position après ce
    coup.
binary-move = Le coup { $number } déplace { fr-le-piece } { $piece } de { $from } vers { $to }.
variants-fewest = Le nombre minimal de coups est { $gap }. Donne ta relation de récurrence et tes calculs.
distance-length = La distance est de { $gap } coups. Tape les étiquettes des sommets de ton chemin.
follow-question-on-screen = { $number ->
    [0] Construis la position de départ.
   *[other] Construis la position après le coup { $number }.
}
follow-hint-on-screen = Joue les coups sur le plateau, un par un.
finish-whole-on-screen = Termine la partie avec le moins de coups possible.
finish-opening-on-screen = Joue la suite ({ counted-moves }) d’un plus court chemin vers l’arrivée.
iterative-question-on-screen =
    Voici la position après le coup { $done }. { CAPITAL(fr-le-petit-piece) } tourne dans le sens { $way }. Joue la suite
    de la partie ({ counted-moves }). Le premier de ces coups a un numéro impair.
gray-code-which = Au coup { $number }, c’est { fr-le-piece } { $gap } qui bouge. Explique comment tu le sais.
sierpinski-path-on-screen = Suis le plus court chemin de <b>{ $from }</b> à <b>{ $to }</b>. Il compte { $gap } coups.
circling-hint-on-screen = Joue lentement. Après chaque coup, ajoute à la ligne { fr-du } { piece } { fr-le-peg } où { fr-il } arrive.
book-notation-on-screen = Les premiers coups sont déjà joués. « 7 vers { $to } » signifie que le 7 va en bas de la colonne { $to }.
free-the-ten-deal-on-screen = Le livre gagne cette donne en quatre étapes.
strategy-which = La prochaine carte est le { $gap }. Explique quelles cartes la gênent, et où elles doivent être.
geometric-both = <var>\(v_n =\) { $v }</var> et <var>\(u_n =\) { $u }</var>
geometric-power = \(2^n\)
geometric-value = \(u_({ $n }) =\) { $gap }
threshold-least = Le plus petit nombre qui convient est { $gap }. Détaille tes calculs.
class-results-question-on-screen = Joue avec chaque { tower }, et essaie de battre ton propre record. Ton record s’inscrit dans le tableau.
class-results-best-on-screen = Mon record
write-moves-question-on-screen =
    Déplace cette { tower } de { counted-pieces } de { $from } vers { $to } avec le moins de coups possible. Joue sur le
    plateau ci-dessous.
write-moves-hint-on-screen = Où doivent être les autres { pieces } quand { fr-le-grand-piece } bouge ? Commence par les y amener.
conjecture-question-on-screen =
    Déplace une { tower } de { $from } vers { $to }. Pour chaque taille, le plus petit nombre de coups que tu trouves
    s’inscrit dans le tableau.
test-it-hint-on-screen = Où doivent être les trois autres { pieces } quand { fr-le-grand-piece } bouge ?
write-function-question-on-screen = { $tier ->
    [support] Complète les deux lignes manquantes.
    [extension] Écris la fonction en prenant pour cas de base <code>{ $n }</code> = 0, quand il n’y a rien à déplacer. Elle ne doit contenir qu’une seule instruction d’affichage.
   *[core] Sans regarder les lignes mélangées, tape la fonction en entier, avec son indentation. Ajoute des commentaires qui indiquent le cas de base et le cas récursif.
}
neighbours-formula = La formule est \(a_n =\) { $gap }. Montre comment tu l’as trouvée.
neighbours-formula-answer = \(3^n - 1\)
formula-question-on-screen = Complète le tableau. Compare ensuite ses nombres aux puissances de 2, et sers-t’en pour trouver la formule.
conjecture-rule-answer-on-screen = Toute règle qui convient est juste. « Ajouter 2, puis 4, puis 6 » prévoit 13. « Doubler et ajouter 1 » prévoit 15.
distance-answer-on-screen = { counted-moves } : { $path }. Tout chemin aussi court est juste aussi.
write-moves-title-on-screen = Joue la meilleure solution
three-steps-hint-on-screen = Aux étapes 1 et 3, on résout le même casse-tête en plus petit. Combien de coups t’a-t-il fallu pour cette taille ?
threshold-hint-on-screen = En (a), isole la puissance de 2 avant de prendre le logarithme. En (b), la boucle doit continuer tant que \(u\) n’a pas dépassé le seuil.
induction-hint-on-screen = Suppose la formule vraie pour \(k\). Écris la relation de récurrence pour \(T_(k+1)\), et remplace \(T_k\) par la formule.
easy-deal-question-on-screen = Forme une séquence dans la colonne de ton choix. Tu peux y arriver en { counted-moves }.
homework-heading = Devoir
homework-no-script =
    Cette page doit être ouverte dans un navigateur web. Si tu regardes un aperçu, télécharge le fichier et ouvre-le de
    nouveau. Sur un iPad ou un iPhone, demande un lien à ton professeur.
homework-pick-name = Choisis ton nom.
homework-choose = Choisis…
homework-not-listed = Mon nom n’est pas dans la liste
homework-type-name = Tape ton prénom et ton nom.
homework-name-needed = Ton professeur doit savoir qui a fait ce travail. Indique ton nom, s’il te plaît.
homework-begin = Commencer
homework-whose = { $name } a déjà commencé ce devoir sur cet appareil. Est-ce toi ?
homework-it-is-me = Oui, continuer
homework-not-me = Non, ce n’est pas moi
homework-pupil = Ce travail appartient à { $name }.
homework-any-pupil = votre élève
homework-leave = Changer d’élève
homework-not-kept = Ce navigateur ne peut pas conserver ton travail. Rends-le avant de fermer ou de recharger cette page.
homework-site-is-full = Tes réponses sont trop longues pour que le site les conserve d’une visite à l’autre. Rends ton devoir avant de changer d’appareil.
homework-site-failed = Le site n’a pas enregistré ton travail.
homework-not-a-number = Tape un nombre ici.
homework-not-a-formula = Cela ne peut pas être lu comme une formule.
homework-how-to-type = Tape 5^(n+2) pour 5ⁿ⁺², et b_(n-1) pour bₙ₋₁.
homework-read-as = Cela se lit :
homework-chart = Un graphique des nombres de ton tableau.
homework-hand-in-heading = Quand tu as terminé
homework-all-answered = Tu as répondu à toutes les questions.
homework-unanswered = Questions qui attendent encore une réponse : { $numbers }.
homework-hand-in = Rendre le devoir
homework-file-saved = Tes réponses sont dans le fichier « { $file } », parmi tes téléchargements. Envoie maintenant ce fichier à ton professeur.
homework-as-text = Si tu ne peux envoyer que du texte, copie tout ce texte et colle-le à la place du fichier.
homework-copy = Copier le texte
homework-copied = Le texte est copié.
homework-not-copied = Le texte est sélectionné. Copie-le avec le clavier ou le menu.
homework-sent = Ton travail a été envoyé à ton professeur.
homework-changed = Tu as modifié une réponse depuis que tu as rendu ton devoir. Rends-le de nouveau pour que ton professeur reçoive la modification.
board-how-to-play = Fais glisser { fr-un-piece }, ou touche { fr-le-peg } où { fr-il } se trouve, puis { fr-un-autre-peg }.
board-how-to-set = Fais glisser les { pieces } pour montrer ta réponse.
board-placed = { CAPITAL(fr-le-piece) } { $piece } est { fr-sur-le-peg } { $peg }.
board-without-dragging = Répondre sans faire glisser
board-where-is = { CAPITAL(piece) } { $piece } :
board-set = C’est ma réponse
board-clear = Effacer ma réponse
board-sizes = Nombre de { pieces } :
board-best-counts = Ta meilleure partie est conservée (coups : { $number }).
board-done = Tu as atteint l’arrivée.
board-enough = Tu as joué tous les coups demandés.
board-too-many = Cette partie est trop longue pour être conservée. Recommence, s’il te plaît.
board-again = Rejouer
board-moves = Tes coups
practice-right = C’est juste.
practice-wrong = Ce n’est pas encore juste.
practice-longer = Tu as atteint l’arrivée, mais il existe une solution plus courte.
practice-unsure = Cette réponse ne peut pas être vérifiée ici. Compare-la avec la solution.
practice-hint = Donne-moi un indice
practice-hint-given = Indice :
practice-solution = Voir la solution
practice-solution-locks = Ensuite, tu ne pourras plus modifier tes réponses à cette question.
practice-solution-shown = Compare tes réponses à la solution.
practice-answer = Réponse :
marked-whose = Ce devoir corrigé appartient à { $name }.
marked-nothing = Ton devoir n’a pas pu être corrigé. Ouvre-le et rends-le de nouveau, s’il te plaît.
marked-no-score-yet = Ton professeur doit encore regarder certaines de tes réponses, donc il n’y a pas encore de note.
marked-right = C’est juste.
marked-longer = Tu as atteint l’arrivée, mais il existe une solution plus courte.
marked-wrong = Ce n’est pas juste.
marked-empty = Il n’y a pas de réponse.
marked-by-your-teacher = Ton professeur n’a pas noté cette réponse.
marked-marks = { $count } sur { $most }
marked-model = Réponse modèle :
marked-one-way = Une des solutions les plus courtes :
marked-game = Revoir la partie avec { counted-pieces } : { $what }
marked-rule = La note maximale est { $most }, et toutes les questions ont le même poids. Dans une question, une partie jouée ou une explication vaut deux points, et toute autre réponse en vaut un. Une partie plus longue que nécessaire rapporte un point. Les explications ne comptent qu’une fois notées par le professeur. Quand la réponse est un nombre de coups, seul le minimum est juste. Dans un tableau d’essais, le meilleur essai compte comme une partie.
marked-column = { $number }. { $title } (%)
game-unfinished = { counted-moves }, sans atteindre l’arrivée
game-illegal = le coup { $number } ne respecte pas les règles
marks-why-look = Ces élèves n’ont pas encore de note. Corrigez leurs réponses ci-dessous. S’il n’y en a pas à corriger, décidez vous-même de la note.
marks-so-far = Les points déjà attribués donneraient { $score } sur { $most }.
marks-set-aside = Ces fichiers n’ont pas été corrigés :
marks-grid = Qui a compris quoi
marks-grid-about =
    Ouvrez un nom ou un résultat pour voir les réponses et revoir les parties. Un tiret signale une absence de réponse, et
    ✎ une réponse que vous devez noter.
marks-waiting = à noter par vous
marks-whole-class = Toute la classe
marks-percent = { $count } %
marks-commonest = La réponse fausse la plus fréquente à chaque question
marks-they-gave = Ces élèves ont répondu :
marks-longer-game = Ces élèves ont atteint l’arrivée, mais en trop de coups.
marks-unfinished-game = Leurs coups n’ont pas mené à la position attendue.
marks-to-score = Les réponses que vous devez noter
marks-to-score-about =
    Ce sont les explications, ainsi que les réponses courtes qui sont peut-être justes sous une forme que le corrigé ne
    prévoit pas. Dès que vous notez une explication dans une question, les explications de cette question comptent pour
    tout le monde : notez-les donc toutes.
marks-save = Appliquer mes points
marks-scored = Vous en avez noté { $count } sur { $total }.
marks-not-used-yet = Les notes de cette page ne comprennent pas encore ces points.
marks-scores-file = mes-points
marks-after-saving =
    Dans le studio, ce bouton met à jour toutes les notes. Ailleurs, il enregistre un fichier : relancez la correction de
    la classe avec ce fichier, et les notes, les retours et le carnet de notes tiendront compte de vos points.
marks-files = Fichiers à conserver et à envoyer
marks-feedback-has-answers = Ces pages montrent les bonnes réponses.
homework-waiting = { $count ->
    [one] une réponse à la question { $numbers } attend
   *[other] des réponses aux questions { $numbers } attendent
} votre correction
homework-missing = aucune copie n’a été corrigée pour ces élèves de la liste de la classe : { $names }
homework-not-counted = les notes ne tiennent pas compte des explications { $count ->
    [one] de la question
   *[other] des questions
} { $numbers }, tant que vous ne les avez pas corrigées dans « { marks-to-score } »
homework-stale-scores = { $count ->
    [one] les points que vous avez donnés à une réponse n’ont pas été appliqués, car elle a changé ou est absente
   *[other] les points que vous avez donnés à { $count } réponses n’ont pas été appliqués, car elles ont changé ou sont absentes
}
homework-was-practice = ce devoir était un entraînement : les élèves pouvaient donc vérifier leurs réponses et réessayer
hand-in-none = ce n’est pas une copie d’élève ; l’élève doit appuyer sur « { homework-hand-in } » et envoyer le fichier ou le texte obtenu
hand-in-is-the-page =
    c’est la page du devoir elle-même, qui ne contient aucune réponse ; l’élève doit appuyer sur « { homework-hand-in } »
    et envoyer le fichier obtenu
hand-in-cut-short = il manque une partie de la copie ; l’élève doit en envoyer tout le texte
hand-in-damaged = la copie a été modifiée ou endommagée ; l’élève doit rendre son devoir de nouveau
hand-in-newer = la copie a été créée par une version plus récente de ce programme
hand-in-too-large = la copie dépasse { $megabytes } Mo
hand-in-too-many = le fichier contient plus de { $most } copies
hand-in-foreign = c’est le travail rendu par { $name } pour un autre devoir que celui de ce corrigé, ou pour un devoir créé avec d’autres réglages
hand-in-repeated = devoir rendu plusieurs fois ; c’est la copie la plus récente, `{ $file }`, qui a été corrigée, et non { $others }
hand-in-two-works =
    des travaux différents portent ce nom, et viennent peut-être de deux appareils ou de deux élèves ; c’est le plus
    récent, `{ $file }`, qui a été corrigé, et non { $others }
hand-in-other-name = le nom indiqué dans la copie est { $name }
hand-in-not-on-the-list = ce nom ne figure pas dans la liste de la classe
hand-in-shared = le même travail a aussi été rendu par { $names }
hand-in-namesake = il s’agit de `{ $file }` ; un autre travail porte le même nom et a sa propre ligne
key-too-large = ce fichier dépasse { $megabytes } Mo
key-is-the-pupils-page = c’est la page destinée aux élèves ; le corrigé est l’autre fichier, dont le nom se termine par -key.html
key-unknown = ce n’est pas le corrigé d’un devoir ; celui d’une fiche imprimée ne permet pas de corriger les copies faites à l’écran
key-damaged = ce corrigé est endommagé ; recréez le devoir avec les mêmes réglages pour en obtenir un nouveau
key-newer = ce fichier a été créé par une version plus récente de ce programme
scores-unknown = ce n’est pas un fichier de points enregistré par le bouton « { marks-save } »
request-needs-a-key = ces fichiers sont des copies rendues par des élèves ; il faut donc le corrigé du devoir pour les noter
request-no-hand-ins = aucun de ces fichiers n’est une copie du devoir auquel correspond ce corrigé ; prenez le corrigé créé en même temps que le fichier des élèves
unusable-nothing-to-answer = aucun de ces exercices ne prévoit de place pour une réponse
caution-left-to-the-teacher = dans { $count ->
    [one] la question
   *[other] les questions
} { $numbers }, un champ à compléter ne peut pas être corrigé par le programme ; les élèves taperont donc leur réponse, et vous la noterez
remark-homework = ne donnez aux élèves que le devoir, et gardez son corrigé : vous en aurez besoin pour noter leurs copies
remark-package =
    un paquetage SCORM se corrige tout seul ; il contient donc les réponses, et un élève déterminé peut les trouver : il
    convient à un devoir à la maison, mais pas à un examen. Sa note ne tient pas compte des explications. Il a été testé
    avec un simulateur SCORM, mais pas sur un vrai site
warning-homework-language = le devoir est dans une autre langue ({ $code }) que ces notes et ces retours
scope-no-key = c’est le corrigé qui fixe la façon de noter un devoir
grades-fixed-sizes = une taille fixe n’a rien coûté, et les programmes de { counted-students } en ont une ; pour changer cela, ajoutez par exemple fixed-size=50 au barème
grades-nobody-solves = personne n’a résolu le casse-tête ; vérifiez que c’est bien celui que vous avez donné
grades-everyone = Toute la classe
grades-student = Élève
grades-id = Identifiant
grades-score = Note sur { $most }
grades-by-size = Résultat selon le nombre de { pieces }
feedback-title = { game-name } : retour sur ton travail
feedback-score = <b>{ $score }</b> sur { $most }
feedback-no-score-yet = Ton travail n’a pas pu être corrigé automatiquement de façon sûre : c’est ton professeur qui le notera. Les remarques qui suivent ne sont peut-être pas justes.
feedback-file = Cette page porte sur ton fichier <code>{ $file }</code>.
feedback-program-right = Bravo ! À chaque essai, ton programme n’a joué que des coups permis, et il ne lui en a pas fallu plus qu’à la meilleure solution connue.
feedback-list-right = Bravo ! Tu as résolu le casse-tête sans un seul coup de trop.
feedback-what-went-wrong = Ce qui ne va pas
feedback-room-to-improve = Tu as réussi, mais il existe une solution plus courte
feedback-smallest-wrong = La première erreur apparaît avec { counted-pieces }
feedback-smallest-longer = Cela fonctionne, mais avec { counted-pieces } il existe une solution plus courte
feedback-own-message = Voici le message d’erreur :
feedback-output-line = La ligne { $number } affichée par ton programme est :
feedback-list-line = La ligne { $number } de ton fichier est :
feedback-better-line = Le meilleur coup à ce moment-là est :
feedback-printed = Voici ce que ton programme a affiché :
feedback-handed-in = Voici ce que contient ton fichier :
feedback-cause = D’où vient l’erreur
feedback-source-line = La ligne { $number } de ton programme est :
feedback-mended-line = Elle devrait être :
feedback-each-size = Le résultat pour chaque taille testée
mistakes-title = Les erreurs les plus fréquentes
mistakes-about = Ces diapositives ne nomment personne : elles peuvent être montrées à la classe.
mistakes-none = Il n’y a aucune erreur à montrer dans les travaux notés.
mistakes-answer = Afficher la réponse
mistake-made-by = C’est arrivé à { $count } d’entre vous sur { $total }.
mistake-printed-by = Chez { $count } d’entre vous sur { $total }, les coups sont exactement ceux de cette fonction.
mistake-caption = Le casse-tête : { $task }. { $event }.
mistake-move = Le coup { $number } : { $step }
mistake-at-the-end = Les coups s’arrêtent ici
mistake-wrong-order = Les arguments sont dans le mauvais ordre
mistake-missing-call = Il manque un appel récursif
mistake-base-case = Le cas de base est décalé de 1
mistake-misplaced-move = Le coup est joué au mauvais moment
mistake-larger-on-smaller = { CAPITAL(fr-un-piece) } ne peut pas aller { fr-sur } { fr-un-piece } { smaller }
mistake-not-there = { CAPITAL(fr-le-piece) } à déplacer n’est pas là
mistake-illegal = Un coup enfreint les règles
mistake-detour = Cela fonctionne, mais il existe une solution plus courte
mistake-wrong-peg = La { tower } arrive au mauvais endroit
mistake-unfinished = Les coups s’arrêtent trop tôt
mistake-fixed-size = La taille est écrite en dur dans le code
mistake-endless-recursion = La récursion ne s’arrête jamais
mistake-endless-loop = Le programme ne s’arrête jamais
mistake-compile-error = Le programme ne compile pas
mistake-crash = Le programme plante
mistake-which-line = Quelle ligne est en cause, et comment la corriger ?
mistake-what-is-missing = Quelle ligne manque, et où faut-il la mettre ?
mistake-which-move = Que joueriez-vous à la place de ce coup ?
mistake-what-comes-next = Quel est le meilleur coup à partir d’ici ?
mistake-where-is-the-size = Cette fonction marche pour tout n. D’où n doit-il venir ?
mistake-what-stops-it = Cette fonction-ci s’arrête. Quelles parties le garantissent ?
mistake-when-to-stop = Comment un programme peut-il savoir que ce casse-tête est terminé ?
mistake-first-message = Cette fonction-ci compile. En quoi la vôtre en diffère-t-elle ?
mistake-try-the-smallest = Ce petit cas suffit à montrer l’erreur. Que fait chaque ligne de votre programme dans ce cas ?
mistake-best-move = Le meilleur coup est de déplacer { fr-le } { $step }.
mistake-no-move-needed = Aucun coup n’est nécessaire ici, car le casse-tête est déjà résolu.
gradebook-filled = la colonne « { $column } » contient maintenant les notes de { counted-students }
gradebook-not-in-it = ont rendu un travail, mais ne correspondent pas à une seule ligne du carnet de notes : { $names }
gradebook-no-work = dans le carnet de notes, mais sans travail trouvé, donc laissés tels quels : { $names }
gradebook-in-doubt = à remplir par vous, après vérification : { $names }
gradebook-replaced = une note antérieure a été remplacée pour { $names }
gradebook-kept = la cellule contient un mot et non une note ; elle a donc été conservée pour { $names }
gradebook-other-name = associés par leur numéro à une ligne qui porte un autre nom : { $names }
gradebook-other-maximum = les notes sont sur { $most }, mais le maximum du carnet de notes est { $theirs }
gradebook-no-maximum = la note maximale du carnet de notes est illisible ; les notes sont donc sur { $most }
gradebook-too-large = un carnet de notes ne doit pas dépasser { $megabytes } Mo
gradebook-unknown = ce n’est ni le formulaire d’évaluation de Moodle, dont les lignes commencent comme « Participant 123 », ni le carnet de notes de Canvas, qui a les colonnes Student et ID ; donnez le fichier CSV tel que le site l’a produit
gradebook-no-grades = il n’a aucune colonne pour un devoir noté en points
gradebook-which-column = indiquez la colonne à remplir : { $columns }
points-malformed = `{ $text }` n’est pas un nom suivi d’un pourcentage entier, comme solved=60 ; les noms sont { $names }
command-malformed = écrivez un programme et ses arguments, en fermant tous les guillemets, en { $most } caractères au plus
command-needs-a-shell = aucun shell n’exécute cette commande, donc `{ $sign }` ne marcherait pas ; donnez la compilation et l’exécution en deux commandes
command-unknown-slot = { $slot } ne désigne rien ; une commande peut contenir { $slots }
command-size-in-build = un programme est compilé une seule fois pour toutes les tailles ; sa compilation ne peut donc pas contenir { $slot }
command-not-started = impossible de lancer { $tool } : { $cause }
command-no-programs = aucun fichier n’a l’extension d’un langage de programmation connu ici, comme .py, .java ou .c
command-sizes = les programmes sont exécutés avec 1 à { $most } pièces

## Pourquoi un coup est interdit

refusal = coup { $number } : { $reason }
illegal-no-such-peg = il n’y a pas de { peg } { $peg }
illegal-no-such-piece = il n’y a pas de { piece } { $piece }
illegal-empty = { fr-le-peg } { $peg } est vide
illegal-elsewhere = { fr-le-piece } { $piece } est { fr-sur-le-peg } { $peg }, et non { fr-sur-le-peg } { $named }
illegal-buried = { $game ->
    [patience] la carte { $piece } n’est pas en bas de sa colonne : la carte { $other } est sous elle
   *[other] { fr-le-piece } { $piece } est sous { fr-le-piece } { $other }
}
illegal-same-peg = { fr-le-piece } { $piece } est déjà { fr-sur-le-peg } { $peg }
illegal-forbidden = la règle { rule-name } ne permet pas d’aller { fr-du-peg } { $from } vers { fr-le-peg } { $to }
illegal-larger = { fr-le-piece } { $piece } ne peut pas aller { fr-sur } { fr-le-piece } { $other }, qui est { smaller }

## Résultats affichés

check-line = ligne { $number } : { $text }
check-better = mieux : { $step }
check-next = meilleur coup suivant : { $step }
check-bug = correspond à un programme où { $bug }
check-assumed = interprétation : { $assumptions }
check-file-column = fichier
check-verdict-column = résultat
check-moves-column = coups
check-notes-column = remarques
check-with-bug = { $notes } ; cause probable : { $bug }
check-with-assumed = { $notes } [interprétation : { $assumptions }]
check-summary = { counted-files } : { $verdicts }
check-needs-a-look = à vérifier
check-count-to-look-at = { $count } à vérifier
check-left-out = laissés de côté, car ce ne sont pas des travaux d’élèves : { $files }
marks-illegal-move = Premier coup interdit
marks-first-detour = Premier détour
marks-shortest = Minimum de coups connu
marks-better-move = Un meilleur coup
marks-bug = Bogue probable
marks-assumed = Ce qui a été supposé
census-shortest = minimum
census-deals = donnes
census-summary = { $count } { $count ->
    [one] donne peut être gagnée
   *[other] donnes peuvent être gagnées
} : médiane { $median } ; moyenne { $mean } ; somme { $sum }
census-extreme = { $end ->
   *[easiest] le plus facile
    [hardest] le plus difficile
} : { counted-moves }, { $deals } { $deals ->
    [one] donne
   *[other] donnes
}, par exemple { $examples }

## Remarques et avertissements

about-file = { $file } : { $what }
remark-dealt = la donne est { $deal }
remark-assumed = interprétation : { $assumptions }
remark-only-in-solve = votre casse-tête est l’exercice « { solve-title } » ; les autres portent sur le jeu classique
remark-level-kept = avec une donne mélangée ou des exercices choisis, le niveau est « { $level } » ; choisissez le niveau « { $usual } » pour garder la leçon habituelle de ce jeu
remark-classic-sheet = cette séance a la fiche classique, car vos modèles la modifient ou sont antérieurs aux trois fiches ; choisissez l’une d’elles pour l’obtenir à la place
remark-own-deals = la donne de « { solve-title } » n’est pas celle du casse-tête : elle est mélangée pour chaque élève ; pour donner la même à tous, écrivez-la comme départ
warning-puzzle-not-on-sheet = votre casse-tête ne figure pas sur la fiche ; choisissez l’exercice « { solve-title } » pour l’y mettre
remark-only-the-size = d’une simple tour, la fiche ne retient que la taille, car son minimum de coups répondrait à d’autres questions
warning-tasks-differ = les listes ont été corrigées selon { $count } consignes différentes ; définissez le casse-tête pour les corriger de la même façon
warning-programs = certains de ces fichiers sont des programmes, et aucun n’a été exécuté ; pour les exécuter et les corriger, lancez ceci dans un terminal : `{ $command }`
warning-no-feedback = Canvas n’accepte pas de fichier de retour pour un texte saisi en ligne ; envoyez donc vous-même leur page à : { $names }
remark-shared-by-all = { $count ->
    [one] la question { $numbers } est la même
   *[other] les questions { $numbers } sont les mêmes
} pour tous les élèves
remark-shared-by-neighbours = certains voisins dans la liste ont en commun { $count ->
    [one] la question
   *[other] les questions
} { $numbers }
remark-shared = { $what }
remark-still-shared = { $what }, faute de nombres ou de coups à faire varier
remark-many-frames = ce GIF compte { $count } images, et Google Slides refuserait ceux qui en ont plus de { $most } ; une vidéo MP4 n’a pas cette limite
remark-wrong-program = les panneaux montrent un programme erroné qui affiche exactement ces coups ; celui de l’élève peut être écrit autrement
remark-log-scale = l’échelle est logarithmique, car en échelle linéaire 2ⁿ − 1 se confondrait avec l’axe
warning-flattened = à cette échelle, 2ⁿ − 1 se confond avec l’axe ; une échelle logarithmique le rendrait visible
warning-hard-to-play = une vidéo de { $width }×{ $height } à { $rate } images par seconde dépasse le niveau 5.1 de H.264, et beaucoup d’appareils ne la liront pas ; 3840×2160 à 30 images reste dans ce niveau
warning-hurried = les légendes changeront trop vite pour être lues ; il leur faut au moins { $count } secondes
remark-unproved = { counted-moves } : { $proof }
remark-solved = { counted-moves }, { $proof }
remark-finished = { counted-moves } en plus de ce qui a été joué ({ $played }), { $proof }
remark-moves-in-letters = une liste de coups s’écrit avec des lettres : { $letters } désignent { $names }
warning-old-player-script = votre player.js est antérieur aux panneaux et au choix des tailles : le jeu interactif n’a donc ni les uns ni l’autre
warning-player-may-tell = votre { $file } est peut-être antérieur au jeu pour les élèves ; ouvrez ce jeu et vérifiez qu’il ne montre ni la solution ni le minimum de coups
warning-hand-ins = ces fichiers sont des devoirs rendus par les élèves ; corrigez-les dans « { studio-output-grades } », avec le corrigé du devoir
warning-illegal = la liste s’arrête sur un coup interdit, le { $refusal }
warning-doubt = { check-needs-a-look } : { $cause }
warning-unfinished = la liste ne mène pas à l’arrivée ; elle est dessinée jusqu’à son dernier coup
warning-nothing-to-move = le départ correspond déjà à l’arrivée : il n’y a rien à déplacer ; choisissez une autre arrivée
warning-range-cut-short = l’intervalle est raccourci, car la partie se termine au coup { $last }
warning-missing-glyphs =
    il n’y a pas de glyphe pour { $characters } : les images montrent des cases vides à la place ; { advice-font }
warning-beyond-latin = pdfLaTeX n’a pas de glyphe pour { $characters } ; compilez avec LuaLaTeX ou XeLaTeX et une police qui les contient, ou créez une figure PDF
advice-font = la police intégrée couvre les alphabets latin, grec et cyrillique, et vous pouvez fournir la vôtre
warning-no-effect = `{ $option }` est sans effet ici : { $scope }
warning-format-unused = un nombre de coups ou une position s’affiche tel quel, et non au format { $format }
scope-drawing = cette option concerne les images
scope-fixed-picture = le jeu interactif s’adapte à sa fenêtre et dessine toutes les pièces
scope-prose = ce format ne contient que des données
scope-discs = ce jeu n’a pas de disques
scope-spelling = cette langue n’a qu’une orthographe
scope-worded = ce document ne contient pas de texte
scope-boards = cet arbre ne montre aucun plateau
scope-cards = cette option concerne un plateau de cartes
scope-pegs = cette option concerne des disques sur des tiges
scope-marks = ce document ne montre pas la flèche du dernier coup
scope-calls = ce document ne montre aucun appel de la fonction récursive classique
scope-code = ce document ne montre pas de code
scope-player = cette option concerne le jeu interactif
scope-timed = le jeu interactif a ses propres commandes
scope-frames = un SVG animé n’est pas découpé en images
scope-video = cette option concerne la vidéo MP4
scope-film-board = ce film ne montre pas de plateau
scope-graph-film = seul le film du graphe suit une liste de coups
scope-growth-film = seul le film de la croissance a d’autres courbes
scope-looping = la lecture en boucle d’une vidéo se règle dans le lecteur
scope-powerpoint = cette option concerne un fichier PowerPoint
scope-teaching = cette option concerne l’exposé
scope-own-layout = l’exposé a sa propre mise en page
scope-dots = cette option concerne les formats PNG, JPEG et WebP
scope-clear = ce format a toujours un fond
scope-svg = cette option concerne le format SVG
scope-own-font = une figure TikZ prend la police de son document
scope-pages = ce document ne contient pas de page web
scope-sheets = le matériel à découper est toujours en taille réelle
scope-white-paper = le papier est blanc : le thème sombre s’imprime donc en noir et blanc
scope-light-page = un devoir est toujours sur une page blanche
scope-own-exercises = une fiche sur une liste de coups est la même à tous les niveaux
scope-own-puzzle = le minimum d’une tour ordinaire dévoilerait des réponses : la fiche part donc d’une position mélangée
scope-shuffling = rien ici n’est mélangé
scope-par = sans minimum imposé, toute donne convient
scope-list = il n’y a pas de liste de coups à lire
scope-listing = une position ou un intervalle se compte toujours à partir du premier coup
scope-path = ce graphe ne montre aucun chemin
scope-chart = cette option concerne le graphique
scope-time-view = cette option concerne la vue des durées
warning-unused-template = { $path } ne remplace aucun modèle intégré : il ne sert que si un autre l’inclut
warning-unused-messages = { $file } contient des messages qui ne remplacent aucun message intégré, et ne servent que si on les appelle : { $names }
remark-untranslated = il manque dans { $file } { $count ->
    [one] un message, qui reste
   *[other] { $count } messages, qui restent
} en anglais, par exemple { $names }
warning-other-catalogue = les modifications de votre { $file } ne servent pas dans cette langue ; faites-les dans { $wanted }
warning-own-wording = certains de vos modèles contiennent leur propre texte, qui n’est pas traduit : { $files }
warning-letter-is-a-place =
    comme départ ou arrivée, la lettre { $letter } désigne l’emplacement { $place } en partant de la gauche, qui s’appelle { $peg } ;
    pour celui qui s’appelle { $letter }, écrivez { $other }
warning-shared-peg-name = deux tiges s’appellent { $name }

## Le studio

studio-name = Studio Hanoï
studio-page-title = { $output } – Studio Hanoï
studio-separator = { clause-separator }
studio-quoted = « { $text } »
studio-starting = Démarrage…
studio-no-script = Le studio a besoin de JavaScript.
studio-no-script-on-an-ipad = Un iPad n’en exécute pas dans un fichier enregistré : ouvrez-y le studio depuis un lien vers un site web.
studio-too-old = Ce navigateur est trop ancien pour le studio. Il faut au moins Chrome ou Edge 105, Firefox 126, ou Safari 16.4.
studio-no-webassembly = WebAssembly est désactivé dans ce navigateur, et le studio en a besoin. Adressez-vous à la personne qui gère l’ordinateur, ou essayez un autre navigateur.
studio-views = Que créer
studio-outputs = Quel type
studio-puzzle = Le casse-tête
studio-options = Options
studio-command = En ligne de commande
studio-copy-command = Copier la commande
studio-about = À propos
studio-close = Fermer
studio-about-purpose =
    Fiches, diaporamas, schémas et corrections pour enseigner avec les tours de Hanoï, le jeu Trilogic et la réussite
    de Hanoï (Tower of Hanoy).
studio-about-offline =
    Tout se passe dans ce seul fichier, sur cet ordinateur. Il n’a pas besoin de connexion et ne peut pas en établir :
    les noms et les travaux des élèves restent ici. Vous pouvez le copier dans un dossier partagé ou l’envoyer à un collègue.
studio-about-served =
    Tout se passe sur cet ordinateur, dans le programme qui fournit cette page. Les noms et les travaux des élèves restent
    ici.
studio-about-address =
    L’adresse contient vos réglages : un favori ou un lien permet de les retrouver. Elle ne contient jamais de liste de classe,
    de fichiers d’élèves ni vos modèles ; fournissez-les à nouveau après avoir rechargé la page.
studio-about-licence =
    Le programme est sous licence MIT. Ses images utilisent les polices Fira et DejaVu, qui ont leurs propres licences
    libres.
studio-about-translations =
    Les traductions ont été écrites par un modèle de langage et n’ont pas été relues par des locuteurs natifs. Vous pouvez les corriger
    dans « { studio-output-templates } ».
studio-about-notices = Mentions de licence

studio-view-play = Jouer
studio-view-handouts = Fiches
studio-view-slides = Diapos
studio-view-diagrams = Schémas
studio-view-solutions = Solutions
studio-view-marking = Correction
studio-view-lesson = Séance
studio-output-player = Jeu interactif
studio-output-player-about = Regardez la solution ou laissez un élève essayer. Le fichier téléchargé est une petite page qui fonctionne hors ligne.
studio-output-worksheet = Fiche élève
studio-output-worksheet-about = Prête à photocopier, avec son corrigé.
studio-output-homework = Devoir à l’écran
studio-output-homework-about = Un seul petit fichier pour toute la classe. Son corrigé est téléchargé en même temps et sert à corriger les copies, dans « { studio-view-marking } ».
studio-output-kit = Matériel à découper
studio-output-kit-about = Un plateau et des { pieces } en taille réelle. Imprimez à 100 %.
studio-output-templates = Vos propres textes
studio-output-templates-about = Modifiez n’importe quelle phrase des fiches, du jeu interactif ou de la séance.
studio-output-talk = L’exposé
studio-output-talk-about = Des diapositives qui expliquent l’idée, avec des notes sur ce qu’il faut dire. Dans PowerPoint, tout le texte est modifiable.
studio-output-animation = Animation
studio-output-animation-about = Un GIF à glisser dans une diapositive, une vidéo que l’on peut mettre en pause ou un dessin pour une page web.
studio-output-film = Film
studio-output-film-about = Un film de moins d’une minute qui explique une idée, avec des légendes et sans son.
studio-output-slides = Une diapo par coup
studio-output-slides-about = Un coup par clic.
studio-output-frames = Images séparées
studio-output-frames-about = Une image par position, dans un seul ZIP.
studio-output-talk-frames = L’exposé en images
studio-output-talk-frames-about = Une image par diapositive de l’exposé, dans un seul ZIP.
studio-output-tree = Arbre des appels
studio-output-tree-about = Comment le jeu se décompose en jeux plus petits.
studio-output-growth = Croissance
studio-output-growth-about = À quelle vitesse 2ⁿ − 1 augmente.
studio-output-key-idea = L’idée clé
studio-output-key-idea-about = { CAPITAL(fr-tous) } les { pieces } sauf { fr-le-grand } bougent d’un bloc.
studio-output-strip = Coup par coup
studio-output-strip-about = Toutes les positions, dans une grille.
studio-output-board = Une position
studio-output-board-about = Le plateau au départ, ou après n’importe quel coup.
studio-output-graph = Graphe des positions
studio-output-graph-about = Toutes les positions, jusqu’à six { pieces }, et le chemin qui les traverse.
studio-output-solution = La solution
studio-output-solution-about = La solution la plus courte ou, si vous avez fourni une liste de coups, la meilleure façon de la terminer.
studio-output-deal = Tirer une donne
studio-output-deal-about = Une donne de la réussite, à étaler avec de vraies cartes.
studio-output-census = Difficulté des donnes
studio-output-census-about = Toutes les donnes de la réussite, comptées selon leur minimum de coups.
studio-output-marks = Corriger une classe
studio-output-marks-about = Chaque liste de coups est corrigée d’après le casse-tête. Ouvrez un nom pour voir où est l’erreur.
studio-output-grades = Notes et retours
studio-output-grades-about = Une note et une page par élève, votre carnet de notes rempli et des diapositives sur les erreurs fréquentes.
studio-output-lesson = La séance complète
studio-output-lesson-about =
    Un déroulement minuté, un exposé, trois fiches avec leurs corrigés, un ticket de sortie et le matériel. Décompressez le tout et ouvrez index.html.

studio-action-download = Télécharger
studio-action-print = Imprimer
studio-action-copy = Copier
studio-action-enlarge = Plein écran
studio-downloaded = Fichier { $name } téléchargé
studio-copied = Copié
studio-cannot-copy = Ce navigateur ne permet pas de copier ici.
studio-drawing = Création de l’aperçu
studio-preparing = Création du fichier
studio-cancel = Annuler
studio-cancelled = Interrompu. L’aperçu n’est pas à jour.
studio-try-again = Réessayer
studio-use-classic = Prendre le casse-tête classique
studio-copy-link = Copier le lien
studio-link-copied = Lien vers ces réglages copié
studio-skip = Aller au résultat
studio-unused = Ces réglages du casse-tête ne servent pas ici : { $names }.
studio-link-without-files = Lien vers ces réglages copié. Votre liste ou vos fichiers n’y sont pas : envoyez-les aussi.
studio-how-to-print = Le menu du navigateur ne peut pas imprimer cet aperçu. Fermez cette fenêtre, puis utilisez le bouton Imprimer du studio ou appuyez sur Ctrl+P (⌘P sur un Mac).
studio-positions-reset = Le départ et l’arrivée ont été réinitialisés. « Précédent » les rétablit.
studio-from-list = Lecture de votre liste de coups
studio-nothing-left-heading = Il ne reste rien à jouer
studio-nothing-left = Le casse-tête est déjà résolu.
studio-nothing-left-by-list = Votre liste de coups mène à l’arrivée. Effacez-la pour voir la solution la plus courte.
studio-clear-list = Effacer la liste de coups
studio-other-task = Est-ce le bon casse-tête ? La plupart de ces listes en résolvent un autre : { $puzzle }.
studio-use-other-task = Corriger d’après celui-ci
studio-other-puzzle = Cette liste est corrigée d’après le casse-tête affiché, mais elle correspond à un autre : { $puzzle }.
studio-use-other-puzzle = Utiliser ce casse-tête
studio-use-deal = Prendre cette donne comme casse-tête
studio-show-me = Voir
studio-updated = { $output } : l’aperçu est prêt.

studio-own-puzzle = { counted-pieces }, { $pegs } { pegs }{ $rule ->
    [free] {""}
   *[other] , règle { rule-name }
}
studio-engine-died =
    Le moteur du studio s’est arrêté, peut-être faute de mémoire. Il a été relancé ; réessayez, ou demandez-en
    moins.
studio-server-gone =
    Le programme qui fournit cette page ne répond pas. Relancez « hanoi studio » : vos réglages seront
    toujours là.
studio-garbled-call = la page a envoyé une demande que ce moteur ne comprend pas ; rechargez-la
studio-too-much-output = cela dépasse { $megabytes } Mo, le maximum pour une page ; ne choisissez qu’une partie des coups
studio-text-cut = Ce n’est que le début. Le fichier à télécharger contient tout.
studio-deck-slide = Diapositive
studio-deck-back = Diapositive précédente
studio-deck-on = Diapositive suivante
studio-deck-place = { $number } sur { $count }
studio-deck-place-cut = { $number } sur { $count } (début seulement)
studio-site-back = ← Retour à l’accueil
studio-templates-heading = Avec vos propres mots
studio-templates-step-1 = Téléchargez les modèles et décompressez-les.
studio-templates-step-2 =
    Ouvrez fr.ftl dans un éditeur de texte. Il contient toutes les phrases : modifiez celles que vous voulez. Les autres fichiers
    définissent la mise en page.
studio-templates-step-3 =
    Déposez le dossier, ou seulement fr.ftl, dans « { studio-option-templates } ». La fiche, le matériel, le jeu interactif, la correction et
    la séance l’utiliseront.
studio-marking-heading = Déposez ici les listes de coups de votre classe
studio-marking-how =
    Un fichier par élève : la sortie d’un programme, une liste tapée, une feuille de calcul enregistrée en CSV ou une partie enregistrée
    depuis le jeu interactif.
studio-marking-homework = Pour un devoir fait à l’écran, donnez les copies et le corrigé du devoir.
studio-marking-private = Les fichiers restent sur cet ordinateur.
studio-marking-example = Essayer avec une classe fictive
studio-marking-programs = Certains de ces fichiers sont des programmes, et le studio n’exécute jamais de programme. Pour les exécuter et les corriger, lancez cette commande dans un terminal :

studio-automatic = Automatique
studio-fewer = Moins
studio-more = Plus
studio-span-first = De
studio-span-last = À
studio-span-to = à
studio-shuffle = Mélanger
studio-clear = Effacer
studio-open-file = Ouvrir un fichier…
studio-open-files = Choisir des fichiers…
studio-open-folder = Choisir un dossier…
studio-drop-here = Déposez ici des fichiers ou un dossier.
studio-files-chosen = Fichiers choisis : { $count }
studio-bring-back = Revenir au contenu précédent
studio-dropped-as = Le fichier a été placé dans « { $use } ».
studio-files-added = Ajout aux fichiers déjà présents ({ $count }). Pour une autre classe, videz d’abord la sélection.
studio-file-too-long = Le fichier { $name } est utilisé. Il est trop long pour être affiché ici.
studio-file-not-text = { $name } est utilisé.
studio-no-file = Aucun fichier
studio-one-file-only = Un seul fichier est accepté ici. Pour vérifier plusieurs listes de coups, utilisez « { studio-view-marking } ».
studio-one-of-each = Plusieurs de ces fichiers conviennent pour « { $use } ». N’en donnez qu’un.
studio-no-files = Aucun fichier n’était du bon type.
studio-cannot-read = Le navigateur n’a pas pu lire ces fichiers.
studio-cannot-drop-folder = Ce navigateur ne peut pas ouvrir un dossier déposé sur la page. Appuyez sur « { studio-open-folder } », ou déposez les fichiers eux-mêmes ou un fichier ZIP.
studio-too-deep = Il y a trop de niveaux de dossiers (maximum : { $most }). Choisissez le dossier qui contient les fichiers.
studio-too-many-files = Il y a trop de fichiers (maximum : { $most }). Choisissez le dossier d’une seule classe à la fois.
studio-too-many-bytes = Le total dépasse { $megabytes } Mo. Retirez les plus gros fichiers.
studio-fold-ends = Départ et arrivée
studio-fold-rule = Règle et noms des { pegs }
studio-fold-list = Utiliser une liste de coups
studio-fold-reading = Rectifier la lecture
studio-fold-reading-changed = La lecture est corrigée à la main
studio-fold-exercises = Choisir les exercices
studio-fold-more = Plus d’options
studio-fold-more-in-use = Plus d’options (actives : { $count })
studio-editor-piece = { CAPITAL(piece) } { $piece }, { fr-sur-le-peg } { $peg }. Les flèches gauche et droite { fr-le } déplacent.
studio-editor-peg = { CAPITAL(fr-le) } poser { fr-sur-le-peg } { $peg }
studio-editor-moved = { CAPITAL(fr-le-piece) } { $piece } est maintenant { fr-sur-le-peg } { $peg }.
studio-moves-read = Les premiers coups, tels qu’ils ont été lus
studio-doubt = { report-needs-a-look } : { $doubt }.
studio-names-read = Les noms, tels qu’ils ont été lus
studio-assumed = Interprétation : { $assumptions }.

studio-option-lang = Langue
studio-option-game = Jeu
studio-option-discs = { CAPITAL(pieces) }

studio-option-pegs = { CAPITAL(pegs) }
studio-option-rule = Coups permis
studio-option-rule-hint = Voisinage : seulement vers un emplacement voisin. Cyclique : seulement vers le suivant, et du dernier au premier.
studio-option-start = Départ
studio-option-start-hint = Choisissez { fr-un-peg }, ou déplacez les { pieces } : faites-en glisser { fr-un }, ou touchez-{ fr-le } puis touchez sa destination.
studio-option-start-written = Le départ, par écrit
studio-option-goal = Arrivée
studio-option-goal-written = L’arrivée, par écrit
studio-option-goal-in-deal = Colonne d’arrivée
studio-option-goal-in-census = Colonne d’arrivée
studio-option-seed = Donne
studio-option-seed-hint = Un même mot ou nombre produit la même donne. Si le champ est vide, neuf cartes forment la donne de 1909.
studio-option-seed-in-deal = Donne
studio-option-seed-in-deal-hint = Un même mot ou nombre produit la même donne.
studio-option-seed-in-worksheet = Une autre série de questions
studio-option-seed-in-worksheet-hint = Un même mot ou nombre produit la même série.
studio-option-par = Minimum de coups
studio-option-par-hint = De 15 à 25 pour une séance. La plupart des donnes en demandent plus de 100.
studio-option-peg-names = Noms des { pegs }
studio-option-peg-names-hint = De gauche à droite, séparés par des virgules.
studio-option-peg-names-example = gauche, milieu, droite
studio-option-moves = Coups à jouer
studio-option-moves-hint =
    Collez ou déposez les coups d’un élève ou la sortie d’un programme. Ils remplacent la solution la plus courte.
studio-option-moves-example = A C, A B, C B…
studio-option-pattern = Écriture d’un coup
studio-option-pattern-hint = Mettez {"{from}"}, {"{to}"}, {"{disc}"}, {"{step}"} ou {"{skip}"} à la place des valeurs.
studio-option-pattern-example = {"{from} va sur {to}"}
studio-option-fields = Ordre des valeurs dans un coup
studio-option-fields-hint = Utilisez step (numéro), disc (pièce), from (départ), to (arrivée) et skip (à ignorer).
studio-option-fields-example = from, to, disc
studio-option-disc-order = Numérotation des { pieces }
studio-option-run = Quelle partie, s’il y en a plusieurs
studio-option-theme = Couleurs
studio-option-size = Taille en pixels
studio-option-size-example = 960x540
studio-option-title = Titre
studio-option-no-captions = Sans légendes
studio-option-blank = Laisser vide, à compléter par les élèves
studio-option-flat = Images fixes
studio-option-flat-hint = Pour un logiciel qui dessine mal les formes. Elles ne sont ni modifiables ni animées.
studio-option-width = Largeur imprimée
studio-option-width-example = 84mm
studio-option-width-hint = La figure est recomposée pour cette largeur, sans texte de moins de 7 points.
studio-option-dpi = Points par pouce
studio-option-dpi-example = 300
studio-option-transparent = Sans fond
studio-option-live-text = Texte modifiable
studio-option-font = Votre police
studio-option-font-hint = Un fichier .ttf ou .otf. La police intégrée fournit les caractères manquants.
studio-option-font-bold = Le gras de votre police
studio-option-font-bold-hint = Un second fichier, pour les titres et les numéros.
studio-option-general = Pour un nombre quelconque de { pieces }, avec la relation de récurrence
studio-option-palette = Vos couleurs
studio-option-palette-example = accent = #0b62a4
studio-option-palette-hint = Une par ligne : paper, ink, accent, wood, ou une liste pour pieces ou curves.
studio-option-look = Aspect du plateau
studio-option-suit = Couleur des cartes
studio-option-no-marks = Sans la flèche du dernier coup
studio-option-function = Nom de la fonction
studio-option-args = Ordre de ses arguments
studio-option-signature = La fonction de votre cours
studio-option-signature-example = hanoi(n, { role-from }, { role-to }, { role-spare })
studio-option-signature-hint = Le code, les appels et les arbres reprennent ses noms, dans son ordre.
studio-option-signature-in-check = La fonction de votre cours
studio-option-signature-in-check-hint = L’erreur d’un programme est montrée dans cette fonction.
studio-option-code = Langage du code
studio-option-args-in-check = Rôle de ses arguments
studio-option-args-in-check-hint = Seulement si leurs noms ne suffisent pas : n, from, spare, to.
studio-option-base = Elle s’arrête à n =
studio-option-range = Seulement ces coups
studio-option-with = À côté du plateau
studio-option-at = Après ce nombre de coups
studio-option-at-in-solve = Seulement la position après le coup
studio-option-at-example = Aucun
studio-option-steps = Images par coup
studio-option-move-time = Secondes par coup
studio-option-move-time-example = Automatique
studio-option-duration = Durée totale en secondes
studio-option-duration-example = Automatique
studio-option-fps = Images par seconde
studio-option-topic = Sujet
studio-option-discs-in-film = { CAPITAL(pieces) } dans le film
studio-option-choose = Laisser l’élève choisir le nombre de { pieces }
studio-option-no-hints = Sans indices dans le jeu interactif
studio-option-pupil = Pour les élèves : pas de solution à regarder, et le minimum de coups reste caché jusqu’à la réussite
studio-option-practice = Entraînement : vérifier chaque réponse aussitôt
studio-option-practice-hint = Les élèves obtiennent un indice, puis la solution. Sans cette option, la page web ne contient aucune réponse.
studio-option-copies-in-homework = Sujets
studio-option-copies-in-homework-hint = Le nom que tape l’élève détermine son sujet. Avec une liste de classe, chaque élève a le sien.
studio-option-distinct-in-homework = Varier les questions autant que possible
studio-option-distinct-in-homework-hint = Ajoutez tout nouvel élève à la fin de la liste, pour que le nouveau corrigé convienne encore aux autres.
studio-option-key = Le corrigé du devoir
studio-option-key-hint = Seulement pour un devoir fait à l’écran.
studio-option-scores = Vos points pour les explications
studio-key-too = Téléchargés : { $name } pour les élèves et { $key } pour vous. Gardez ce corrigé : il sert à corriger leurs copies.
studio-marks-used = Vos points sont maintenant pris en compte dans les notes, les retours et le carnet de notes.
studio-option-once = Lire une fois, pas en boucle
studio-option-columns = Plateaux par ligne
studio-option-depth = Niveaux à afficher
studio-option-boards = Montrer le plateau dans chaque case
studio-option-totals = Totaliser chaque niveau
studio-option-no-path = Sans le plus court chemin
studio-option-up-to = Nombre maximal de { disc }s
studio-option-view = Afficher
studio-option-scale = Échelle
studio-option-compare = Comparer avec
studio-option-rate = Coups par seconde
studio-option-paper = Papier
studio-option-large-print = Gros caractères
studio-option-spelling = Orthographe
studio-option-templates = Vos modèles
studio-option-logo = Logo de votre établissement
studio-option-logo-hint = Une image PNG, JPEG, GIF ou WebP.
studio-option-level = Niveau
studio-option-tier = Fiche
studio-option-tier-in-lesson = Fiches
studio-choice-tier-support = Soutien : avec aides et pièces à découper
studio-choice-tier-core = Standard
studio-choice-tier-extension = Approfondissement : avec un problème de recherche
studio-unchosen-tier-in-worksheet = Classique : d’autres questions
studio-option-minutes = Durée de la séance, en minutes
studio-option-minutes-example = 45 en primaire, sinon 60
studio-option-exercises = Exercices
studio-option-exercises-hint = Ils suivent l’ordre dans lequel vous les cochez. Si aucun n’est coché, le niveau décide.
    Ceux de vos modèles sont en fin de liste.
studio-option-copies = Sujets différents
studio-option-distinct = Des questions différentes pour les voisins
studio-option-distinct-hint = Distribuez les fiches dans l’ordre. Ajoutez tout nouvel élève à la fin : les autres fiches ne changeront pas.
studio-option-answer-grid = Un corrigé court, avec une ligne par élève
studio-option-split = Un fichier par élève
studio-option-split-hint = Le téléchargement est un ZIP de fichiers à déposer sur l’espace de la classe. Il ne contient aucune réponse.
studio-option-roster = Une fiche nominative par élève
studio-option-roster-hint = Chaque élève a ses propres questions, et un code qui renvoie au corrigé.
studio-option-roster-example = Un nom par ligne, ou déposez une liste de classe (Excel, Calc ou CSV)
studio-option-name-columns = Colonnes qui forment un nom
studio-option-name-columns-hint = Si les noms ci-dessus sont faux, saisissez les en-têtes ou les numéros des colonnes, par exemple 2,1.
studio-option-name-columns-example = Trouvées d’après leurs en-têtes
studio-option-squares = Des carrés, pour le massicot
studio-option-count = Seulement le nombre de coups
studio-option-whole = Commencer par les coups de la liste
studio-option-lists = Fichiers des élèves
studio-option-lists-in-grade = Fichiers des élèves
studio-option-lists-in-grade-hint = Le fichier ZIP de Moodle ou de Canvas, ou un fichier ou un dossier par élève.
studio-option-gradebook = Votre carnet de notes
studio-option-gradebook-hint = Le formulaire d’évaluation de Moodle ou le carnet de notes de Canvas, en CSV. Une copie en est remplie.
studio-option-gradebook-column = La colonne à remplir
studio-option-gradebook-column-example = Son titre, ou une partie
studio-option-out-of = La note maximale
studio-option-out-of-example = 100, ou celle du carnet de notes
studio-option-points = Ce que rapporte chaque résultat
studio-option-points-example = solved=75,wrong-peg=50
studio-option-points-hint = En pour cent, pour shortest (minimal), solved (résolu), wrong-peg (mauvaise arrivée), unfinished (inachevé) ou illegal (coup interdit).
studio-option-own-task = Laisser chaque fichier fixer son casse-tête
studio-option-own-task-hint =
    Pour des parties de tailles différentes. Une liste qui résout le mauvais casse-tête sera alors acceptée.
studio-option-cards = Cartes
studio-option-format = Type de fichier
studio-option-part = Quelles pages

studio-choice-game-towers = Tours
studio-choice-game-trilogic = Trilogic
studio-choice-game-patience = Réussite
studio-choice-rule-free = Tous
studio-choice-rule-adjacent = Voisinage
studio-choice-rule-cyclic = Cyclique
studio-choice-goal-any = Libre
studio-choice-disc-order-from-1 = { CAPITAL(fr-le-petit) } est 1
studio-choice-disc-order-from-0 = { CAPITAL(fr-le-petit) } est 0
studio-choice-disc-order-largest-first = { CAPITAL(fr-le-grand) } d’abord
studio-choice-theme-colour = Couleur
studio-choice-theme-mono = N et B
studio-choice-theme-dark = Sombre
studio-choice-look-pegs = Tiges
studio-choice-look-wood = Un jouet en bois
studio-choice-look-triangle = Triangle
studio-choice-look-cards = Cartes
studio-choice-suit-clubs = ♣ Trèfle
studio-choice-suit-diamonds = ♦ Carreau
studio-choice-suit-hearts = ♥ Cœur
studio-choice-suit-spades = ♠ Pique
studio-choice-with-tree = L’arbre des appels
studio-choice-with-stack = La pile d’appels
studio-choice-with-code = Le code
studio-choice-with-output = Ce qui a été affiché
studio-choice-with-binary = Le coup en binaire
studio-choice-with-graph = Le graphe des positions
studio-choice-code-python = Python
studio-choice-code-java = Java
studio-choice-code-c = C
studio-choice-code-javascript = JavaScript
studio-choice-code-pseudocode = Pseudo-code
studio-choice-view-chart = Courbe
studio-choice-view-doubling = Doublement
studio-choice-view-time = Durée
studio-choice-topic-key-idea = L’idée clé
studio-choice-topic-recursion = L’arbre des appels
studio-choice-topic-doubling = Doubler et ajouter un
studio-choice-topic-growth = La croissance du nombre de coups
studio-choice-topic-binary = Compter en binaire
studio-choice-topic-graph = Le graphe des positions
studio-choice-topic-legend = La légende
studio-choice-scale-linear = Linéaire
studio-choice-scale-log = Logarithmique
studio-choice-compare-four-pegs = Quatre tiges
studio-choice-compare-five-pegs = Cinq tiges
studio-choice-compare-adjacent = La règle de voisinage
studio-choice-compare-cyclic = La règle cyclique
studio-choice-compare-square = n²
studio-choice-paper-a4 = A4
studio-choice-paper-letter = Lettre US
studio-choice-spelling-disc = disc
studio-choice-spelling-disk = disk
studio-choice-level-primary = Primaire : les règles
studio-choice-level-secondary = Collège : la régularité
studio-choice-level-programming = Informatique : récursivité
studio-choice-level-university = Supérieur : démonstrations
studio-choice-level-sequences = Lycée : les suites
studio-choice-level-club = Club : le jeu lui-même
studio-choice-part-sheets = Fiches
studio-choice-part-key = Corrigé

studio-format-png = Image PNG
studio-format-svg = Dessin SVG
studio-format-jpg = Image JPEG
studio-format-webp = Image WebP
studio-format-tex = TikZ, pour LaTeX
studio-format-tex-in-worksheet = LaTeX
studio-format-gif = GIF
studio-format-mp4 = Vidéo MP4
studio-format-svg-in-animate = SVG animé
studio-format-pdf = PDF
studio-format-html = Page web, à imprimer
studio-format-html-in-homework = Page web, à envoyer
studio-format-scorm = Paquetage SCORM, pour Moodle ou Canvas
studio-format-docx = Word
studio-format-pptx = PowerPoint
studio-format-text = Texte
studio-format-dot = Graphviz
studio-format-json = JSON
studio-format-csv = Tableur (CSV)
studio-format-xlsx = Classeur Excel
studio-format-pairs = Paires : A C
studio-format-book = Comme en 1909 : 3 vers C
studio-format-rows = Comme sur la table
studio-format-position = Sur une ligne
studio-format-table = Tableau
studio-format-histogram = Barres
studio-format-zip-in-check = Pages du rapport (ZIP)

## Pourquoi une demande ne peut pas aboutir

request-no-such-option = { $job } n’a pas d’option `{ $option }` de ce type
request-no-such-format = { $job } ne peut pas écrire au format { $format }
request-conflict = `{ $option }` ne peut pas s’utiliser avec `{ $other }`
request-needs = `{ $option }` nécessite `{ $other }`
request-not-a-choice = `{ $text }` ne figure pas parmi { $choices }
request-no-such-language = il n’y a pas de catalogue pour `{ $text }` ; choisissez parmi { $choices }, ou ajoutez { $text }.ftl à vos modèles
request-not-a-number = `{ $text }` n’est pas un nombre
request-not-a-whole-number = `{ $text }` n’est pas un nombre entier, ou est trop grand
request-out-of-range = la valeur doit être comprise entre { $least } et { $most }
request-not-a-range = indiquez le premier et le dernier, en commençant par le plus petit nombre
request-not-a-size = écrivez la largeur et la hauteur en pixels, par exemple 960x540
request-not-a-length = écrivez une longueur avec son unité, par exemple 84mm, 8.4cm, 3.3in ou 240pt
request-cannot-choose = un élève peut choisir de 1 à { $most } pièces, si le départ et l’arrivée ne sont pas des positions
request-not-a-time = écrivez des secondes, par exemple 0.5, ou des millisecondes, par exemple 500ms
request-par-needs-patience = un minimum de coups sert à choisir une donne : il ne vaut que pour la réussite
request-par-needs-usual-rules = le minimum de coups n’est connu que pour trois colonnes et la règle libre
request-no-deal-with-par =
    aucune donne de { $cards } cartes n’a de solution minimale de { $first } à { $last } coups ; elles vont de { $least } à { $most }
request-fields-incomplete = un coup nécessite `to`, ainsi que `from` ou `disc`
request-cannot-read = impossible de lire { $file } : { $cause }
request-no-lists = il n’y a aucune liste de coups à vérifier
request-too-many-lists = cela fait plus de { $most } fichiers ; vérifiez le dossier d’une seule classe à la fois
request-too-many-students = cela fait plus de { $most } élèves ; notez une partie de la classe à la fois
request-class-unopened = { $file } : { $cause } ; si votre ordinateur peut le décompresser, donnez plutôt ce dossier
request-cannot-run = seule la ligne de commande peut exécuter des programmes
request-added-twice = deux des fichiers à ajouter s’appellent { $file }
request-too-many-frames = cela fait { $count } fichiers, et la limite à cette taille est de { $most } ; { advice-part }
request-too-tall-to-list = les coups sont donnés pour { $most } pièces au plus ; pour { $pieces }, on ne peut que les compter
request-tall-tower-needs-pegs = au-delà de { $most } pièces, le départ et l’arrivée doivent être des tiges d’un plateau qui en compte de 3 à 8
request-no-such-move = il n’y a pas de coup { $number } : la solution compte { counted-moves }
request-no-such-range = les coups sont numérotés de 1 à { $count }
request-blank-text = seule une image peut être laissée vide
request-chart-only = les autres courbes et le tableau de valeurs vont avec le graphique, et non avec la vue du doublement ou des durées

## Pourquoi une liste de coups ne peut pas être lue

read-error-on-line = ligne { $line } : { $what }
read-error-with-hint = { $what } ({ $hint })
read-empty = le fichier est vide
read-binary = ce n’est pas un fichier texte
read-unsupported = ce fichier est de type { $kind }, qui ne peut pas être lu
read-damaged = ce fichier { $kind } est endommagé ou incomplet
read-unpacks-too-large = une fois décompressé, le fichier dépasse la limite de { $megabytes } Mo
read-too-many-files = l’archive contient plus de { $most } fichiers
read-too-many-words = le fichier contient plus de { $most } mots différents
read-locked = le fichier est protégé par un mot de passe, ou compressé d’une façon qui n’est pas reconnue ici
archive-too-deep = cette archive se trouve à l’intérieur de { $most } autres ; décompressez-la d’abord
archive-empty = l’archive ne contient aucun travail à corriger
read-not-run = ce notebook a été enregistré sans aucune sortie
read-source = ceci est le code source d’un programme, et non les coups qu’il affiche
read-too-many-bytes = le fichier dépasse la limite de { $megabytes } Mo
read-too-many-tokens = le fichier contient plus de { $most } mots, nombres et signes
read-too-many-lines = le fichier contient plus de { $most } lignes
read-too-many-moves = le fichier contient plus de { $most } coups
read-no-moves = aucun coup n’a été trouvé
read-disc-first-or-last = les nombres peuvent se lire disc, from, to, ou bien from, to, disc
read-runs = le fichier contient { $count } { $count ->
    [one] partie
   *[other] parties
} : { $runs }
read-run = { counted-moves } à partir de la ligne { $line }
read-pegs-unlike-others = cela ressemble à un coup, mais les tiges n’y sont pas nommées comme dans les autres
read-parts-unlike-others = cela ressemble à un coup, mais il n’a pas le même nombre d’éléments que les autres
read-may-be-a-move = cela peut être l’un des coups, ou une simple remarque à leur sujet
read-several-at-once = cela déplace plusieurs { disc }s à la fois
read-direction-in-doubt = la formulation n’indique pas clairement le sens de ce coup
read-peg-order-in-doubt = les noms des tiges n’indiquent pas clairement leur ordre
read-three-pegs = trois tiges sont nommées, sans préciser entre lesquelles se joue le coup
read-only-directions = cela indique dans quel sens va un { disc }, mais pas { fr-le-peg } d’arrivée
read-steps-out-of-order = les coups ne sont pas dans l’ordre de leurs numéros
read-no-match = aucune ligne n’est de la forme `{ $pattern }`
read-tellings-differ = les coups sont donnés deux fois, et les deux listes diffèrent ici
read-positions-differ = cette position ne découle pas des coups qui l’accompagnent
read-missing-column = le tableau n’a pas de colonne `{ $column }`
read-empty-cell = ce coup n’a pas de valeur pour `{ $column }`
read-open-quote = un guillemet de cette ligne n’est jamais refermé
read-place-is-covered = il y a déjà autre chose sur `{ $place }`
read-piece-too-high = aucune pièce n’a de numéro supérieur à { $most }
read-unknown-peg = `{ $name }` n’est pas l’une des tiges qu’utilisent les autres coups
read-not-one-move-on = cette position ne s’obtient pas en un coup à partir de la précédente
read-moves-left-out = des coups sont omis ici
hint-save-as-text = enregistrez les coups en texte brut ou en CSV
hint-run-the-notebook = exécutez ses cellules, puis enregistrez-le de nouveau
hint-run-the-program = exécutez le programme et enregistrez ce qu’il affiche
hint-may-be-a-loop = un programme qui en affiche autant est peut-être pris dans une boucle infinie
hint-write-one-a-line = écrivez-en un par ligne, par exemple `A C` ou `Déplacer le { disc } 1 de A vers C`{ $comments ->
    [true] {" "}; les lignes qui commencent par # sont ignorées
   *[false] {""}
}
hint-give-the-fields = indiquez l’ordre des valeurs dans un coup
hint-choose-a-run = choisissez la partie à retenir, de 1 à { $count }
hint-mend-or-skip = corrigez la ligne, ou faites-la précéder de # pour l’ignorer
hint-mend-or-name-pegs = corrigez la ligne, ou donnez les noms des tiges de gauche à droite
hint-give-the-whole-list = donnez la liste complète
hint-write-like-the-others = écrivez-la sous la forme `{ $pattern }`, ou faites-la précéder de # pour l’ignorer
hint-give-a-pattern = indiquez comment s’écrit un coup : `{ $pattern }` ou `{ $other }`
hint-name-the-pegs = donnez les noms des tiges de gauche à droite
hint-keep-one-list = supprimez celle qui n’est pas à corriger
hint-one-at-a-time = écrivez chaque coup de chaque { disc }
hint-add-the-column = ajoutez-la, ou corrigez son en-tête
pattern-too-long = un motif ne doit pas dépasser { $most } caractères
pattern-unknown-slot = { $slot } ne figure pas parmi {"{from}"}, {"{to}"}, {"{disc}"}, {"{step}"} et {"{skip}"}
pattern-slot-twice = { $slot } figure deux fois dans le motif
pattern-incomplete = un motif nécessite {"{to}"}, ainsi que {"{from}"} ou {"{disc}"}

## Pourquoi un casse-tête ne peut pas être posé ou résolu

because = { $cause }
setup-not-a-game = `{ $text }` n’est ni towers, ni trilogic, ni patience
setup-not-a-rule = `{ $text }` n’est ni free, ni adjacent, ni cyclic
setup-not-a-peg = `{ $text }` n’est pas une tige : les tiges sont nommées de A à H
setup-not-a-piece = `{ $text }` n’est pas une pièce : les pièces sont numérotées de 1 à { $most }
setup-piece-twice = { $piece } figure deux fois dans la position
setup-piece-missing = il manque { $piece } dans la position
setup-uneven-rows = la rangée { $row } a { $count } { $count ->
    [one] carte
   *[other] cartes
}, mais la première en a { $width }
setup-pegs-out-of-range = un plateau a de 3 à { $most } piles, et non { $count }
setup-stacks-out-of-range = { setup-pegs-out-of-range } ; dans une position, des barres obliques les séparent, comme dans 3,2,1//
setup-too-many-pieces = un jeu a au plus { $most } { pieces }, et non { $count }
setup-card-too-high = les cartes d’une couleur vont jusqu’à { $most }, et non { $card }
setup-no-smallest-piece = il manque { fr-le-piece } 1 dans { $position } (pour une donne de cartes, choisissez la réussite)
setup-ends-differ = le départ { $start } et l’arrivée { $goal } doivent avoir les mêmes { pieces } et le même nombre de { pegs }
setup-pieces-differ = la position { $position } a { counted-pieces }, et non { $asked }
setup-pegs-differ = la position { $position } a { $count } { pegs }, et non { $asked }
setup-no-deal = la donne de 1909 a 9 cartes ; pour { $cards }, indiquez une donne ou tirez-en une au hasard
setup-start-off-the-board = le départ est { $peg }, mais le plateau n’a que { $pegs } piles (il en faut { $needed })
setup-goal-off-the-board = l’arrivée est { $peg }, mais le plateau n’a que { $pegs } piles (il en faut { $needed })
solve-unreachable = l’arrivée est inaccessible : aucune suite de coups permis n’y mène depuis le départ
solve-too-large =
    trop grand pour être exploré : ce casse-tête n’a pas de formule, et ses positions ne tiennent pas dans les 256 Mo prévus ;
    essayez avec moins de pièces
solve-deal-size = une donne a de 1 à { $most } cartes, et non { $cards }
solve-census-size = on peut essayer toutes les donnes de 1 à { $most } cartes, et non { $cards }
solve-census-goal = l’arrivée d’un recensement est A, B, C ou any
solve-tower-too-tall = les coups d’une tour se comptent jusqu’à { $most } pièces, et non { $pieces }
solve-no-such-board = un plateau a de 3 à { $most } tiges, dont celles du départ et de l’arrivée
solve-no-formula = aucune formule n’est connue pour la règle { rule-name } avec { $pegs } tiges ; seules de petites tours peuvent être explorées
catalogue-unknown-name = ligne { $line } : ce message ne dispose d’aucun `{ $name }`
catalogue-syntax = ligne { $line } : « { $problem } » est illisible ; un message se compose de son nom, du signe = et de son texte, chaque accolade étant refermée et les lignes suivantes en retrait
catalogue-too-deep = ligne { $line } : un message peut contenir au plus { $most } accolades ou parenthèses ouvrantes
catalogue-too-long = `{ $name }`, avec les messages qu’il cite, contient plus de { $most } éléments entre accolades

## Pourquoi une image ne peut pas être dessinée

limit-moves = cela fait { $count } coups, et la limite est de { $most } ; { advice-part }
limit-slides = cela fait { $count } diapositives, et la limite est de { $most } ; { advice-part }
limit-frames = cela fait { $count } images, et la limite est de { $most } ; prenez moins d’images par coup, ou { advice-part }
advice-part = ne montrez qu’une partie des coups, par exemple de 1 à 100
limit-megapixels = cela fait { $count } millions de pixels en tout, et la limite est de { $most } ; choisissez une taille plus petite, ou seulement une partie des coups
limit-pixels = cela fait { $count } pixels, et la limite est de { $most } ; utilisez le format SVG ou PDF, ou choisissez une taille
limit-strip-moves = cela fait { $count } coups sur une même planche, et la limite est de { $most } ; n’en montrez qu’une partie, par exemple de 1 à 31
limit-graph-moves = cela fait { $count } coups sur un même graphe, et la limite est de { $most } ; n’en montrez qu’une partie
limit-bars = cela fait { $count } barres, et la limite est de { $most } ; au-delà, les premières sont trop petites pour être vues
limit-title = ce titre compte { $count } caractères, et la limite est de { $most } ; raccourcissez-le
limit-name = ce nom compte { $count } caractères, et la limite est de { $most } ; raccourcissez-le
limit-nodes = cet arbre dépasse la limite de { $most } nœuds ; affichez moins de niveaux
limit-size = une image mesure de { $least } à { $most } pixels de côté, et non { $width }x{ $height }
limit-video = cette vidéo dépasserait { $most } Mo ; choisissez une taille plus petite, ou seulement une partie des coups
limit-width = une figure mesure de { $least } à { $most } mm de large
limit-resolution = la résolution va de { $least } à { $most } points par pouce
limit-steps = un coup prend de 1 à { $most } images, et non { $steps }
limit-duration = une animation dure de { $least } à { $most } secondes
limit-film-moves = cela fait { $count } coups dans un film, et la limite est de { $most }
limit-move-time-in-video = avec { $steps } des { $rate } images par seconde de la vidéo pour chaque coup, un coup dure de { $least } à { $most } secondes
limit-move-time = avec { $steps } { $steps ->
    [one] image
   *[other] images
}, un coup dure de { $least } à { $most } secondes (il faut aux navigateurs 0,02 s par image)
limit-growth = la croissance s’affiche jusqu’à un nombre de { disc }s compris entre 1 et { $most }, et non { $count }
limit-rate = la cadence va de 0,000001 à 10^18 coups par seconde, et non { $rate }
limit-kit = le matériel à découper compte de 1 à { $most } pièces, et non { $count }
misfit-no-such-move = il n’y a pas de coup { $number } : la partie compte { $count } { $count ->
    [one] coup permis
   *[other] coups permis
}
misfit-no-such-range = il n’y a pas de coups { $first }..{ $last } : les coups sont numérotés de 1 à { $count }
misfit-triangle-pegs = un triangle a 3 coins, et non { $pegs } ; dessinez le plateau avec des tiges
misfit-triangle-unsorted = sur le triangle, une tuile en cacherait une plus petite ; dessinez le plateau avec des tiges ou des cartes
misfit-too-many-cards = une couleur a { $most } cartes, et non { $count } ; dessinez le plateau avec des tiges
misfit-arguments = les arguments doivent être n, from, to et (si vous voulez) spare, une fois chacun, dans n’importe quel ordre
misfit-output-in-player = le lecteur n’a pas de panneau pour la sortie ; les animations, les diapositives et les images en ont un
misfit-code-needs-spare = dans un vrai langage, le code passe aussi { fr-le-peg } intermédiaire (spare), qui doit donc figurer parmi les arguments
misfit-not-a-name = dans le code, `{ $name }` doit être un seul mot, fait de lettres et de chiffres, qui ne désigne rien d’autre
misfit-base-case = le cas de base est 0 ou 1, et non { $base }
misfit-panels-on-blank = les panneaux dévoileraient la réponse d’un plateau à compléter ; renoncez à l’une des deux options

misfit-panel-needs-recursion =
    le panneau « { $panel } » suit la fonction récursive classique, qui déplace une tour complète sur trois tiges, en règle libre,
    en 2^n - 1 coups, ce qui n’est pas le cas ici ; le panneau de l’arbre convient à toute liste
misfit-no-key-idea = l’idée clé suppose une solution minimale qui déplace une tour complète d’au moins deux pièces ; avec une règle particulière, il faut trois tiges
misfit-film-size = ce film a de la place pour { $least } à { $most } { pieces }, et non { $count }
misfit-film-needs-tower = ce film déplace une { tower } entière ; seul le film du graphe accepte un autre départ ou un autre but
misfit-film-needs-usual-rules = les films portent sur trois { pegs } et la règle libre
misfit-no-legend-of-cards = la réussite n’a pas de légende ; choisissez les tours de Hanoï ou le jeu Trilogic
misfit-too-narrow =
    à { $width } mm, une partie du texte de cette figure ferait moins de 7 points ; il lui faut environ { $needed } mm, des noms plus courts ou moins de contenu
misfit-no-width-fits = une partie du texte de cette figure ferait moins de 7 points, quelle que soit la largeur jusqu’à { $most } mm ; il lui faut des noms plus courts, ou moins de contenu
misfit-no-tree = il n’y a aucun coup permis, donc pas d’arbre
misfit-no-video = cette copie du programme a été compilée sans la fonctionnalité `video` et ne peut donc pas créer de MP4 ; créez plutôt un GIF
misfit-no-graph = le graphe se dessine pour 1 à { $most } pièces ordonnées sur 3 tiges, et il s’agit ici de { $puzzle }

## Pourquoi un modèle ne peut pas être utilisé

template-no-folder = impossible de lire les modèles dans { $path } : { $cause }
template-unreadable = impossible de lire le modèle { $path } : { $cause }
template-too-large = impossible de lire { $path } : un modèle ne doit pas dépasser { $megabytes } Mo
template-not-text = impossible de lire le modèle { $path } : ce n’est pas du texte
template-catalogue = { $path }, { $cause }
template-mistake = { $path } : { $problem }
template-mistake-on-line = { $path }, ligne { $line } : { $problem }
template-too-much-work = le modèle demande trop de travail (plus de { $most } instructions) ; cherchez une longue boucle
template-too-deep = une expression, ou une suite de `elif`, peut compter au plus { $most } étapes ; découpez-la
template-page-too-large = la page dépasse { $megabytes } Mo
template-cannot-join = les scripts sont réunis en un seul : écrivez un import sous la forme `import {"{"} nom {"}"} from "./fichier.js";` et placez `export` devant une déclaration
template-no-module = il n’y a pas de script { $name } à importer
template-too-many-modules = une page peut importer au plus { $most } scripts
helper-too-many-calls = un exercice peut appeler ses fonctions auxiliaires { $most } fois au plus
helper-too-many-pieces = un casse-tête qui n’est pas une tour complète peut avoir ici { $most } pièces au plus
helper-too-many-moves = on peut lister { $most } coups au plus ; demandez-en un seul avec move(number)
helper-no-such-move = la solution la plus courte compte { counted-moves }
helper-no-such-scramble = un départ mélangé a de 2 à { $most } pièces, et un minimum compris entre 1 et celui de la tour complète
helper-nothing-to-pick = il n’y a rien à tirer au sort
template-detail = { $kind } : { $detail }
template-culprit = { $kind } dans `{ $culprit }`
