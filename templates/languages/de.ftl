### Alle Sätze, die das Programm anzeigt, in Fluent (https://projectfluent.org).
###
### Um einen Satz umzuformulieren, ändern Sie den Text hinter seinem „=“. Ihre eigene Kopie muss nur die geänderten Texte enthalten.
### { $name } ist ein Wert, den das Programm einsetzt, und { name } ist ein anderer Text dieser Datei.
### Jeder Text kennt außerdem $game (towers, trilogic oder patience) und $spelling (im Deutschen ohne Bedeutung).
### Die Texte für Webseiten dürfen HTML-Tags enthalten.
### Für eine neue Sprache kopieren Sie diese Datei unter dem Kürzel der Sprache, etwa als it.ftl.
###
### Diese Übersetzung stammt von einem Sprachmodell und wurde nicht von Muttersprachlern geprüft.

## Die Namen der Dinge

language = de
language-name = Deutsch
# Für die Rechtschreibprüfung von Word und PowerPoint.
document-language = de-DE
game-name = { $game ->
   *[towers] Türme von Hanoi
    [trilogic] Das Trilogic-Spiel
    [patience] Patience „Turm von Hanoy“
}
disc = Scheibe
# Die Sätze setzen voraus, dass alle drei Wörter weiblich sind.
piece = { $game ->
   *[towers] { disc }
    [trilogic] Platte
    [patience] Karte
}
pieces = { piece }n
peg = { $game ->
   *[towers] Stab
    [trilogic] Ecke
    [patience] Spalte
}
pegs = { $game ->
   *[towers] Stäbe
    [trilogic] Ecken
    [patience] Spalten
}
tower = { $game ->
   *[towers] Turm
    [trilogic] Pyramide
    [patience] Sequenz
}
on = { $game ->
    [towers] auf
   *[other] in
}
largest = { $game ->
    [patience] höchste
   *[other] größte
}
smallest = { $game ->
    [patience] niedrigste
   *[other] kleinste
}
smaller = { $game ->
    [patience] niedrigere
   *[other] kleinere
}
rule-name = { $rule ->
   *[free] Standardregel
    [adjacent] Nachbarregel
    [cyclic] Kreisregel
}
# Artikel und Endungen für peg und tower: Stab und Turm sind männlich, die Wörter der anderen Spiele weiblich.
de-der = { $game ->
    [towers] der
   *[other] die
}
de-den = { $game ->
    [towers] den
   *[other] die
}
de-dem = { $game ->
    [towers] dem
   *[other] der
}
de-zum = { $game ->
    [towers] zum
   *[other] zur
}
de-ein = { $game ->
    [towers] ein
   *[other] eine
}
de-einem = { $game ->
    [towers] einem
   *[other] einer
}
de-einen = ein{ de-en }
de-en = { $game ->
    [towers] en
   *[other] e
}
de-er = { $game ->
    [towers] er
   *[other] e
}
# Wohin eine Scheibe oder Platte kommt (auf eine größere) und wohin eine Karte (unter eine höhere).
de-onto = { $game ->
    [patience] unter
   *[other] auf
}
de-larger = { $game ->
    [patience] höhere
   *[other] größere
}
# Der Dativ Plural.
de-pegs-dativ = { $game ->
    [towers] Stäben
   *[other] { pegs }
}
de-moves-dativ = { $count } { $count ->
    [one] Zug
   *[other] Zügen
}

## Die Geschichte und die Regeln, auf jeder Seite

level-primary = Das Spiel kennenlernen
level-secondary = Das Muster finden
level-programming = Rekursion
level-university = Rekursionsgleichungen und Beweise
level-sequences = Folgen
level-club = { $game ->
   *[towers] Verborgene Muster
    [trilogic] Der Spielzeugmacher zählt mit
    [patience] Glück oder Können?
}
history = { $game ->
   *[towers] Édouard Lucas hat dieses Knobelspiel 1883 erfunden. Der ganze Turm soll auf einen anderen Stab gebracht werden.
    [trilogic]
        In der <i>Doctor-Who</i>-Geschichte <i>The Celestial Toymaker</i> von 1966 muss der Doktor dieses Spiel spielen.
        Er soll eine Pyramide aus zehn Platten in einer anderen Ecke eines dreieckigen Bretts neu aufbauen und darf keinen Zug zu viel machen.
    [patience]
        Dieses Kartenspiel war 1909 in Mode und wird in <i>A New Book of Patience Games</i> beschrieben. Die Karten 2 bis 10
        einer Farbe werden gemischt und in drei Dreierreihen ausgelegt. Das Ziel ist eine <em>Sequenz</em>: eine geordnete Spalte
        mit der höchsten Karte oben an der Spitze.
}
rule-one = { $game ->
    [patience] Lege immer nur eine Karte um, vom unteren Ende einer Spalte ans Ende einer anderen Spalte.
   *[other] Bewege immer nur eine { piece }, und zwar die oberste { piece } eines Stapels.
}
rule-two = { $game ->
    [patience] Eine Karte darf nur in eine leere Spalte oder unter eine höhere Karte. „Unter“ heißt: auf dem Tisch ein Stück weiter unten.
   *[other] Lege nie eine größere { piece } auf eine kleinere { piece }.
}
rule-adjacent = Hier darfst du eine { piece } nur { on } { de-einen } benachbart{ de-en } { peg } legen.
rule-cyclic-named =
    Hier darfst du eine { piece } nur { de-zum } nächsten { peg } rechts bewegen oder von ganz rechts zurück nach { $first }.
rule-cyclic = Hier darfst du eine { piece } nur { de-zum } nächsten { peg } im Alphabet bewegen oder von { de-dem } letzten { peg } zurück nach A.
# Die Ziele stehen im Infinitiv, damit sie hinter „will“, „sollst“ und einen Doppelpunkt passen.
aim-any = alle { pieces } geordnet { on } { de-einen } beliebig{ de-en } { peg } bringen
aim-peg = alle { pieces } geordnet { on } { peg } { $peg } bringen
aim-position = die Zielstellung erreichen
illegal-other = Er verstößt gegen die Regeln
alt-logo = Das Logo der Schule
alt-temple = Ein Tempel mit Kuppel. Darin stehen drei Nadeln, und auf der ersten liegen { $count } goldene Scheiben.
alt-blank-board = Ein leeres Spielfeld zum Einzeichnen.
alt-stack = { peg } { $peg } { $count ->
    [0] ist leer
   *[other] hat { $pieces }
}
alt-board = Von { $game ->
    [patience] oben nach unten
   *[other] unten nach oben
}: { $stacks }.

## Der Rahmen eines Arbeitsblatts

sheet-key-title = { $title }: Lösungen
sheet-spare-page = Platz für Notizen
sheet-key = Lösungsblatt
sheet-name = Name
sheet-class = Klasse
sheet-date = Datum
sheet-code =
    Diese Funktion gibt die Züge aus, die <code>{ $n }</code> { pieces } von <code>{ $from }</code> nach
    <code>{ $to }</code> bringen.
sheet-list-aim = Jemand will { $aim }.
sheet-list-whole = Das Spiel beginnt in dieser Stellung. Die Züge stehen unten.
sheet-list-part = Das ist die Stellung direkt vor Zug { $number }. Die nächsten Züge stehen unten.
sheet-list-pieces = Die Zahl vor dem Pfeil gibt an, welche { piece } bewegt wird.
sheet-goal = Ziel
sheet-primary-aim = { $game ->
   *[towers] Kannst du den ganzen Turm auf einen anderen Stab bringen? Es gibt zwei Regeln.
    [trilogic] Der Doktor muss die Pyramide in eine andere Ecke bringen. Dabei darf er keinen Zug zu viel machen. Es gibt zwei Regeln.
    [patience] Lege die Karten der Reihe nach in eine Spalte, mit der höchsten Karte ganz oben. Das nennt man eine <em>Sequenz</em>. Oben ist die Spitze einer Spalte, und unten ist ihr Ende.
}
sheet-version = Variante { $code }
sheet-page = Seite { $page } von { $pages }
sheet-cut-outs = Spielteile zum Ausschneiden
sheet-cut-outs-use = Schneide die { pieces } aus und probiere deine Antworten damit aus.
tier-support = Förderblatt
tier-core = Standardblatt
tier-extension = Erweiterungsblatt

## Die Aufgaben. Die Tipps (hint) erscheinen in den Hinweisen für die Lehrkraft.

rules-title = Die Regeln
rules-aim = Bringe { de-den } ganz{ de-en } { tower } von { peg } { $from } { on } { peg } { $to }.
rules-start = So fängst du an
rules-finish = Das ist das Ziel
alt-arrow = { $board } Ein Pfeil zeigt von { $from } nach { $to }.
rules-allowed = Erlaubt
rules-forbidden = Nicht erlaubt
rules-hint = Spielt beide Züge mit dem Material nach.

legal-title = Ist das erlaubt?
legal-question = Jeder Pfeil zeigt einen Zug. Ist der Zug erlaubt? Kreise „Ja“ oder „Nein“ ein.
legal-yes = Ja
legal-no = Nein
legal-hint = Welche { piece } wird bewegt? { CAPITAL(de-onto) } welche { piece } würde sie kommen?

next-position-title = Wie geht es weiter?
next-position-question = Führe den Zug aus. Zeichne alle { pieces } in das leere Spielfeld.
next-position-move = Lege { $step }.
next-position-hint = Nur eine { piece } wechselt den Platz. Zeichne zuerst die anderen { pieces } ab.

strip-title = Eine Bildergeschichte
strip-question = Du sollst { $aim }. Mache dazu genau { counted-moves }. Zeichne das Spielfeld nach jedem Zug.
strip-first-board = Start
strip-later-board = Nach Zug { $number }
strip-hint = Spiele erst mit dem Material und zeichne dann. Welche { piece } muss zuerst ans Ziel?

tries-title = Du bist dran
tries-question =
    Bringe { de-einen } ganz{ de-en } { tower } von { $from } nach { $to } und zähle deine Züge. Versuche es dann noch einmal. Schaffst du
    es mit weniger Zügen?
pieces-heading = { pieces }
tries-first = 1. Versuch
tries-second = 2. Versuch
tries-third = 3. Versuch
tries-best = Mein Rekord
tries-answer = bestenfalls { $count }
tries-hint =
    Spiele noch einmal mit zwei { pieces }. Wohin musst du die { smallest } { piece } legen, damit die andere { piece } ans Ziel kommt?

table-title = Zähle die Züge
table-question =
    Beginne mit { de-einem } { tower } { on } { peg } { $from }. Wie viele Züge brauchst du mindestens, um alle { pieces } { on } { peg }
    { $to } zu bringen?
table-fewest = Nötige Züge
table-hint = Spiele mit bis zu vier { pieces }. Sieh dir dann die Abstände zwischen den Zahlen an.

pattern-title = Finde die Regel
pattern-question = Wie kannst du jede Anzahl der Züge aus der Zahl davor berechnen?
pattern-answer = Man verdoppelt die Zahl davor und addiert 1. Zum Beispiel ist 2 · { $before } + 1 = { $after }.
pattern-hint = Vergleiche jede Zahl mit dem Doppelten der Zahl davor.

predict-title = Sage voraus
predict-question = Für { de-einen } { tower } aus { counted-pieces } braucht man { $gap } Züge.
predict-hint = Setze die Tabelle fort. Was erhältst du, wenn du zu jeder Zahl 1 addierst?

per-disc-title = Welche { piece } ist am fleißigsten?
per-disc-question =
    Versetze { de-einen } { tower } aus { counted-pieces } mit möglichst wenigen Zügen. Wie oft wird jede { piece } aus der Tabelle bewegt?
    { piece } { $smallest } ist die { smallest } { piece }.
per-disc-piece = { piece }
per-disc-times = Anzahl der Züge
per-disc-hint = Führe eine Strichliste, während jemand anderes spielt.

plot-title = Zeichne ein Diagramm
plot-question =
    Trage für 1 bis { counted-pieces } ein, wie viele Züge mindestens nötig sind: die Anzahl der { pieces } nach rechts, die Anzahl der
    Züge nach oben.
plot-shape = Liegen die Punkte auf einer Geraden? Beschreibe den Verlauf.
plot-answer = Nein. Die Kurve wird immer steiler, und jeder Zuwachs ist doppelt so groß wie der Zuwachs davor.
plot-chart = Eine steigende Kurve durch { $counts }.
plot-axes = Ein leeres Koordinatensystem: { pieces } nach rechts, Züge nach oben.
plot-hint = Wo läge der nächste Punkt?

explain-title = Begründe
explain-question =
    Gleich wird die { largest } { piece } von { $from } nach { $to } gelegt. Was musste vorher geschehen, und was
    bleibt danach zu tun? Erkläre damit, wie sich die Anzahl der Züge ändert, wenn eine { piece } hinzukommt.
explain-answer =
    Zuerst müssen alle anderen { pieces } nach { $spare }. Das ist das Spiel mit einer { piece } weniger. Dann wird die { largest }
    { piece } einmal bewegt. Danach müssen die anderen { pieces } von { $spare } nach { $to }, und das ist wieder das kleinere Spiel.
    Zusammen sind das doppelt so viele Züge wie vorher und noch ein Zug dazu.
explain-hint = Halte alle anderen { pieces } zusammen und versetze sie als einen Block.

legend-title = Das Ende der Welt
legend-question =
    Einer Legende nach versetzen Priester einen Turm aus 64 goldenen { disc }n. Wenn sie fertig sind, geht die Welt unter.
    Sie machen { $pace ->
        [one] jede Sekunde
       *[other] alle { $pace } Sekunden
    } einen Zug. Ein Jahr hat { $seconds } Sekunden. Wie viele Züge brauchen sie, und wie
    viele Jahre dauert das ungefähr?
legend-powers = Ein Tipp: Jede Anzahl der Züge ist um 1 kleiner als eine Zweierpotenz.
legend-answer = \(2^64 - 1 =\) { $moves } Züge.<br>Das sind { $years } Jahre, also etwa { $billions } Milliarden Jahre.
legend-hint = Schreibe die Anzahl mit einer Zweierpotenz, bevor du zum Taschenrechner greifst.

illegal-move-title = Finde den verbotenen Zug
illegal-move-question =
    Beginne in dieser Stellung und spiele die Züge nach. „{ $from }&nbsp;→&nbsp;{ $to }“ bedeutet: Lege die
    { $game ->
        [patience] letzte
       *[other] oberste
    } { piece } von { peg } { $from } { on } { peg } { $to }. Welcher Zug verstößt als erster gegen die Regeln, und warum?
illegal-move-answer = Zug { $number }: { $reason }.
illegal-move-hint = Baue die Stellung mit dem Material auf.

solve-title = { $game ->
    [patience] Löse die Patience
   *[other] Finde den kürzesten Weg
}
solve-question = Von dieser Stellung aus sollst du { $aim }.
solve-par = Eine Lösung hat <b>{ $count }</b> { $count ->
    [one] Zug
   *[other] Züge
}. Findest du eine ebenso kurze Lösung? Schreibe für jeden Zug auf, woher die { piece } kommt und wohin du sie legst.
solve-proved = Kürzer geht es nicht.
solve-opening = Die ganze Lösung ist lang. Suche eine möglichst kurze Lösung und notiere ihren Anfang ({ counted-moves }).
solve-length = { de-moves-dativ }{ $proved ->
    [false] {" "}(beste bekannte Lösung; nicht als kürzeste bewiesen)
   *[true] {""}
}
solve-opening-answer = So beginnt eine Lösung mit { $length }.
solve-answer = Richtig ist jede regelgerechte Lösung mit { $length }.
solve-hint = Wo müssen die anderen { pieces } liegen, wenn du die { largest } { piece } bewegst?

call-tree-title = Ergänze den Aufrufbaum
call-tree-question =
    Fülle den Baum für { $call } aus. Schreibe in jeden Kasten die Argumente des Aufrufs und den Zug, den er ausgibt.
    Nummeriere die Züge in der Reihenfolge der Ausgabe.
call-tree-move = { $from } nach { $to }
call-tree-filled = Der ausgefüllte Baum. Seine Züge lauten der Reihe nach: { $moves }.
call-tree-blank = Ein Baum aus leeren Kästen auf drei Ebenen, zum Ausfüllen.
call-tree-hint = Fülle Ebene für Ebene aus. Nummeriere die Züge zuletzt, von links nach rechts.

stack-title = Der Aufrufstapel
stack-question =
    { $call } läuft und gibt gerade Zug Nummer { $number } aus. Notiere alle Aufrufe, die begonnen haben und noch nicht beendet
    sind. Fange mit dem ältesten Aufruf an, der im Aufrufstapel ganz unten liegt. Vielleicht brauchst du nicht alle Zeilen.
stack-innermost = { $call }, gibt { $from } → { $to } aus
stack-hint =
    Der erste Aufruf gibt Zug 8 selbst aus. Die Züge 1 bis 7 stammen aus seinem ersten rekursiven Aufruf, die Züge 9 bis 15 aus dem zweiten.

output-title = Sage die Ausgabe voraus
output-question = Notiere, was { $call } ausgibt, ohne es auszuführen. Vielleicht brauchst du nicht alle Kästchen.
output-hint = Notiere zuerst den mittleren Zug.

bug-title = Finde den Programmfehler
bug-question =
    Jemand hat die Funktion abgeschrieben und dabei in einem rekursiven Aufruf die Argumente vertauscht. Nun gibt
    { $call } Folgendes aus:
bug-which-line = Welcher rekursive Aufruf ist falsch, und wie lautet er in der Abschrift?
bug-which-call = { $number ->
    [1] Der erste Aufruf:
   *[other] Der zweite Aufruf:
}
bug-line = Zeile { $number }:
bug-hint = Der erste Zug hängt nur vom ersten rekursiven Aufruf ab. Ein richtiger erster Zug beweist aber nichts, prüfe also auch Zug 2.

recurrence-title = Eine Rekursionsgleichung
recurrence-question =
    Sei \(T_n\) die Mindestzahl an Zügen, die { de-einen } { tower } aus \(n\) { pieces } { on } { de-einen } ander{ de-en }
    { peg } bringen. Stelle eine Rekursionsgleichung für \(T_n\) auf und begründe, warum es nicht kürzer geht. Leite dann
    durch wiederholtes Einsetzen eine explizite Formel her.
recurrence-answer =
    Anfang: \(T_0 = 0\), also \(T_1 = 1\). Wenn die { largest } { piece } zum ersten Mal bewegt wird, liegen die übrigen
    \(n - 1\) { pieces } alle { on } { de-dem } dritten { peg }; das kostet mindestens \(T_(n-1)\) Züge. Nach ihrem letzten Zug
    müssen die übrigen { pieces } zu ihr zurück, was noch einmal mindestens \(T_(n-1)\) Züge kostet. So viele Züge genügen auch, also gilt
    \[T_n = 2T_(n-1) + 1\] Wiederholtes Einsetzen liefert \[T_n = 4T_(n-2) + 2 + 1 \\ = ... \\ = 2^n T_0 + 2^(n-1) + ... + 2 + 1 \\ = 2^n - 1\] Das ergibt { $counts }, …
recurrence-hint = Ersetze \(T_(n-1)\) durch \(2T_(n-2) + 1\) und wiederhole diesen Schritt. Welche Summe entsteht?

induction-title = Vollständige Induktion
induction-question = Beweise durch vollständige Induktion, dass deine Formel für die Mindestzahl an Zügen für alle \(n\) gilt.
induction-answer =
    Behauptung: \(T_n = 2^n - 1\). Induktionsanfang: \(T_1 = { $first } = 2^1 - 1\).<br>Induktionsschritt: Es
    gelte \(T_k = 2^k - 1\). Dann ist \[T_(k+1) = 2T_k + 1 \\ = 2(2^k - 1) + 1 \\ = 2^(k+1) - 1\] Also gilt die Behauptung für alle \(n >= 1\).
induction-hint = Nutze im Induktionsschritt die Rekursionsgleichung.

binary-title = Mitten hinein
binary-question =
    { CAPITAL(de-ein) } { tower } aus { counted-pieces } wird auf kürzestem Weg von { $from } nach { $to } gebracht. Bestimme
    Zug { $number } aus der Binärdarstellung von { $number }, ohne alle Züge aufzulisten, und zeichne die Stellung danach.
binary-answer =
    \({ $number } = { $digits }_2\). Die letzte 1 nennt die { piece }: { $step }. Lies die Ziffern der Reihe nach, zuerst die für die
    { largest } { piece }. Bei einer 1 liegt die { piece } am Ziel, und die { smaller }n { pieces } kommen von der Ablage. Bei einer 0
    liegt sie noch am Start, und die { smaller }n { pieces } sind auf dem Weg zur Ablage.
binary-hint = Die erste Ziffer verrät, ob die { largest } { piece } schon bewegt wurde.

variants-title = Andere Regeln
variants-question = Bestimme jeweils eine Rekursionsgleichung und die Mindestzahl an Zügen.
variants-adjacent =
    a) Erlaubt sind nur Züge zwischen { $a } und { $b } sowie zwischen { $b } und { $c }. Bringe
    { counted-pieces } von { $a } nach { $c }.
variants-adjacent-answer =
    Die { largest } { piece } macht zwei Schritte, und die übrigen { pieces } wechseln dreimal die Seite: \(a_n = 3a_(n-1) + 2\) mit
    \(a_0 = 0\). Das ergibt { $counts }. Also ist \(a_n = 3^n - 1\) und \(a_({ $n }) = { $count }\).
variants-cyclic =
    b) Erlaubt sind nur Züge von { $a } nach { $b }, von { $b } nach { $c } und von { $c } nach { $a }. Bringe
    { counted-pieces } von { $a } nach { $b }.
variants-cyclic-answer =
    Sei \(q_n\) die Anzahl der Züge für einen Schritt im Kreis und \(r_n\) die für zwei Schritte, mit \(q_0 = r_0 = 0\). Für jeden Schritt der
    { largest }n { piece } müssen die übrigen { pieces } Platz machen, also ist \(q_n = 2r_(n-1) + 1\) und \(r_n = 2r_(n-1) + q_(n-1) + 2\).
    Für \(r\) ergibt sich { $twos }, für \(q\) { $ones }. Also ist \(q_({ $n }) = { $count }\).
variants-four =
    c) Es gibt vier { pegs }, und Züge sind zwischen allen { de-pegs-dativ } erlaubt. Bringe { counted-pieces } von { de-einem } { peg } zu { de-einem }
    anderen. Du darfst annehmen, dass man am besten zuerst einige { pieces } auf einem Stapel parkt.
variants-four-answer =
    Parke \(k\) { pieces } mit vier { de-pegs-dativ }, versetze den Rest mit drei { de-pegs-dativ } und hole die \(k\) { pieces } zurück. \(f_n\) ist also das Minimum von
    \(2f_k + 2^(n-k) - 1\) für \(0 <= k < n\), mit \(f_0 = 0\). Das ergibt { $counts }.
    Also ist \(f_({ $n }) = { $count }\). (Bousch bewies 2014, dass es nicht kürzer geht.)
variants-hint = Verfolge die { largest } { piece }. Für die Kreisregel brauchst du zwei Folgen.

distance-title = Abstand im Graphen
distance-graph =
    Jeder Knoten ist eine Stellung mit drei { pieces }. Seine Beschriftung gibt an, wo die { pieces } liegen, von der { largest }n
    bis zur { smallest }n { piece }. Jede Kante ist ein Zug.
distance-question = Bestimme den Abstand von <b>{ $from }</b> und <b>{ $to }</b> und gib einen kürzesten Weg an.
distance-answer = { counted-moves }: { $path }. Jeder gleich kurze Weg ist richtig.
distance-picture = Der dreieckige Graph der 27 Stellungen; { $from } und { $to } sind eingekreist.
distance-hint = Zwischen den Ecken des Graphen gibt es zwei Wege. Probiere beide aus.

follow-title = Spiele die Züge nach
follow-question = { $number ->
    [0] Zeichne die Startstellung ab.
   *[other] Zeichne die Stellung nach Zug { $number }.
}
follow-hint = Spiele mit dem Material und hake jeden Zug ab.

mistake-title = Finde den Fehler
mistake-question = Welcher Zug verstößt als erster gegen die Regeln, und warum? Welcher Zug wäre stattdessen am besten?
mistake-best = Ein bestmöglicher Zug ist: { $step }.
detour-title = Ist das ein kürzester Weg?
detour-question =
    Führen diese Züge auf einem kürzesten Weg zum Ziel? Wenn nicht: Welcher Zug weicht als erster davon ab, und
    welcher Zug wäre besser?
detour-answer = Nein. Zug { $number } ist der erste Umweg.
detour-better = Besser: { $step }.
detour-after-the-end = Die Aufgabe war schon gelöst.
detour-none = Ja, kein Zug ist verschenkt.
detour-none-known = Ein kürzerer Weg ist nicht bekannt, ein Beweis fehlt aber.
detour-uncertain = Diese Aufgabe ist zu groß, um den ersten Umweg sicher zu bestimmen.
mistake-hint = Frage dich bei jedem Zug, wohin die { largest } { piece } als Nächstes muss.

finish-title = Spiele zu Ende
finish-go-back = Gehe zurück zur Stellung vor dem verbotenen Zug.
finish-go-on = Spiele nach dem letzten gezeigten Zug weiter.
finish-whole = Erreiche das Ziel mit möglichst wenigen Zügen. Vielleicht brauchst du nicht alle Kästchen.
finish-opening = Notiere, wie ein kürzester Weg zum Ziel weitergeht ({ counted-moves }).
finish-count = Von dort bis zum Ziel beträgt die Anzahl der Züge { $gap }.
finish-hint = Betrachte die Stellung als neuen Start.
finish-best-known = { $count } (bester bekannter Wert)

## Die Aufgaben für die AG. Die zum Trilogic-Spiel und zur Patience handeln auf jedem Blatt von diesem Spiel.

way-round = <var>{ $a } → { $b } → { $c } → { $a }</var>
iterative-title = Zwei Regeln führen zum Ziel
iterative-rule =
    Befolge abwechselnd diese zwei Regeln. Rücke bei jedem Zug mit ungerader Nummer die { smallest } { piece } im Kreis einen Schritt
    weiter, immer in dieselbe Richtung. Lass bei jedem Zug mit gerader Nummer die { smallest } { piece } liegen und mache den einzigen
    Zug, der dann möglich ist.
iterative-question =
    Das ist die Stellung nach Zug { $done }, und die { smallest } { piece } wandert in Richtung { $way }. Notiere die nächsten
    { counted-moves }. Der erste dieser Züge hat eine ungerade Nummer.
iterative-why = Warum hast du bei einem Zug mit gerader Nummer nie die Wahl?
iterative-why-answer =
    { CAPITAL(de-onto) } die { smallest } { piece } darf keine andere { piece } gelegt werden, also bleibt nur ein Zug zwischen den beiden anderen
    { de-pegs-dativ }. Von den beiden freien { pieces } dort darf nur die { smaller } bewegt werden.
iterative-hint = Decke die { smallest } { piece } mit der Hand ab. Was lässt sich noch bewegen?

gray-code-title = Binärzahlen und Gray-Code
gray-code-question =
    Versetze { de-einen } { tower } aus drei { pieces } mit möglichst wenigen Zügen. Schreibe die Nummer jedes Zugs als <em>Binärzahl</em>.
    Ein <em>Gray-Code</em> ist eine Art zu zählen, bei der sich in jedem Schritt nur eine Ziffer ändert. Du erhältst ihn so: Jede { piece }
    bekommt eine Ziffer, die { smallest } { piece } die Ziffer ganz rechts. Ändere eine Ziffer immer dann, wenn du ihre { piece } bewegst.
gray-code-move = Zug
gray-code-piece = Bewegte { piece }
gray-code-binary = Binärzahl
gray-code-gray = Gray-Code
gray-code-far =
    Wie erkennst du an der Binärzahl, welche { piece } bewegt wird? Welche { piece } wird bei { de-einem } größeren { tower } in Zug
    { $number } bewegt?
gray-code-far-answer =
    Zähle die Stellen von rechts bis zur ersten 1. Genauso weit zählst du die { pieces } ab, von der { smallest }n { piece } an.
    \({ $number } = { $digits }_2\), also ist es { piece } { $piece }.
gray-code-hint = Achte bei jeder Binärzahl auf die letzte 1.

sierpinski-title = Das Sierpiński-Dreieck
sierpinski-path = Markiere den kürzesten Weg von <b>{ $from }</b> nach <b>{ $to }</b>. Er hat { $gap } Züge.
sierpinski-count = Mit { counted-pieces } gäbe es { $gap } Stellungen.
sierpinski-why =
    Das Bild besteht wie das <em>Sierpiński-Dreieck</em> aus drei Kopien eines kleineren Bildes. Warum sind es drei Kopien, und warum
    sind je zwei Kopien nur durch eine einzige Kante verbunden?
sierpinski-why-answer =
    Zu jedem Platz der { largest }n { piece } gehört eine Kopie. Diese { piece } kann den Platz nur wechseln, wenn alle
    anderen { pieces } { on } { de-dem } dritten { peg } liegen, und das ist eine einzige Stellung.
sierpinski-hint = Was haben die Beschriftungen in einem der drei großen Dreiecke gemeinsam?

doctor-title = Wie viele Züge braucht der Doktor?
doctor-rule =
    Der Spielzeugmacher zählt die Züge des Doktors und erlaubt keinen Zug zu viel. Drei Platten lassen sich in { $three } Zügen versetzen,
    vier Platten in { $four } Zügen. Probiere beides aus. Finde eine Regel, mit der du jede Anzahl aus der Anzahl davor erhältst, und begründe sie.
doctor-rule-answer =
    Man verdoppelt die Anzahl davor und addiert 1: \(2 · { $three } + 1 = { $four }\). Die oberen Platten kommen zur Seite, die größte
    Platte wird einmal bewegt, und dann kommen die oberen Platten wieder darauf.
doctor-own-counts = Die Pyramide des Doktors hat zehn Platten. Der Spielzeugmacher erlaubt ihm nur so viele Züge, wie unbedingt nötig sind. { $tier ->
    [support] Trage die Züge für eine Platte und für zwei Platten ein. Für jedes weitere Feld verdoppelst du und rechnest 1 dazu.
   *[other] Trage die Zahlen ein, die du schon gefunden hast. Berechne die übrigen Zahlen mit den drei Schritten.
}
doctor-table = Wende deine Regel vorwärts und rückwärts an und fülle die Tabelle aus. Wie viele Züge erlaubt der Spielzeugmacher für zehn Platten?
doctor-tiles = Platten
doctor-moves = Züge
doctor-taller = Mit { $count } Platten hätte der Doktor { $gap } Züge gebraucht.
doctor-hint = Wie oft versetzt du eine Pyramide aus drei Platten, wenn du vier Platten versetzt?

circling-title = Immer im Kreis
circling-question =
    Bringe { counted-pieces } mit möglichst wenigen Zügen von { $from } nach { $to } und notiere den Weg jeder { piece }.
    Kreist sie in Richtung { $one } oder in Richtung { $other }?
circling-visits = Besuchte { pegs }, ab { $from }
circling-way = Ihre Richtung
circling-ten =
    Welches Muster erkennst du? In welche Richtung muss die { smallest } { piece } kreisen, wenn du zehn { pieces } von { $from } nach
    { $to } bringst?
circling-ten-answer =
    Jede { piece } behält ihre Richtung, und aufeinanderfolgende Größen kreisen entgegengesetzt. Die { largest } { piece } kommt direkt von
    { $from } nach { $to }. Die { smallest } { piece } ist neun Größen von ihr entfernt und kreist deshalb andersherum: { $way }.
circling-hint = Eine Person zieht, die andere notiert, wo jede { piece } landet.

whereabouts-title = Wo liegen die Platten?
whereabouts-question =
    Der Doktor bringt zehn Platten von { $from } nach { $to } und hat gerade Zug { $number } gemacht. Finde heraus, wo jede Platte liegt,
    ohne zu spielen.
whereabouts-method =
    Platte 1 wird in den Zügen 1, 3, 5, … bewegt, Platte 2 in den Zügen 2, 6, 10, … und Platte 3 in den Zügen 4, 12, 20, … Teile also
    { $number } für Platte 1 durch 2, für Platte 2 durch 4, für Platte 3 durch 8 und so weiter. Runde auf eine ganze Zahl (ab
    0,5 wird aufgerundet): So oft wurde die Platte bewegt. Nach je drei eigenen Zügen ist sie wieder am Start.
whereabouts-tile = Platte
whereabouts-ways =
    Platten mit gerader Nummer wandern { $a } → { $c } → { $b } → { $a }, Platten mit ungerader Nummer { $a } → { $b } → { $c } → { $a }.
whereabouts-times = Züge
whereabouts-corner = Ecke
whereabouts-check = Wie kannst du die mittlere Zeile überprüfen?
whereabouts-check-answer = Die Summe ihrer Zahlen muss { $number } sein.
whereabouts-hint = Teile die Anzahl der Züge einer Platte durch 3. Der Rest gibt an, wie viele Schritte sie vom Start aus im Kreis weitergerückt ist.

book-move = { $piece } nach { $to }
book-notation = Notiere jeden Zug so: „7 nach { $to }“ bedeutet, dass du die 7 ans Ende von Spalte { $to } legst.
free-the-ten-title = Die Auslage von 1909
free-the-ten-deal = Lege diese Karten aus. Das Buch löst die Patience in vier Etappen.
book-stage-1 = <b>Befreie die 10.</b> Bringe die 10 in { de-moves-dativ } an die Spitze von Spalte { $column }.
book-stage-2 =
    <b>Die 9 und die 8.</b> So sollten deine Karten jetzt liegen. Lege in { de-moves-dativ } erst die 9 und dann die 8 unter die 10.
free-the-ten-hint = Die 10 kann nur in eine leere Spalte. Wohin können die Karten dieser Spalte?
book-stages-title = Die letzten beiden Etappen
book-stage-3 = <b>Die 7.</b> Lege von dieser Stellung aus in { de-moves-dativ } die 7 unter die 8.
book-stage-4 = <b>Der Rest.</b> Fünf Karten sind übrig. Vollende die Sequenz in { de-moves-dativ }.
book-stages-answer = Das sind die Züge aus dem Buch; gleich kurze Wege sind auch richtig. Mit weniger als insgesamt 59 Zügen geht es nicht.
book-stages-hint = Jede Etappe ist ein kleiner Turm von Hanoi: Sammle die niedrigen Karten dort, wo sie nicht stören.

strategy-title = Eine Strategie für jede Auslage
strategy-next =
    Die Sequenz entsteht in Spalte { $column }. Welche Karte muss als nächste dorthin? Welche Karten sind im Weg, und wo
    müssen sie liegen, damit du diese Karte direkt dorthin legen kannst?
strategy-next-answer = Als Nächstes kommt die { $next }. Diese Karten sind im Weg: { $cards }. Sie müssen alle in Spalte { $spare } liegen.
strategy-making-room = Damit die { $highest } dort Platz hat, { $count ->
    [one] muss auch die { $cards } umgelegt werden
   *[other] müssen auch diese Karten umgelegt werden: { $cards }
}.
strategy-plan = Schreibe eine Anleitung, mit der jemand anderes jede Auslage lösen kann.
strategy-plan-answer =
    Suche die höchste Karte, die noch nicht an ihrem Platz liegt. Bringe die Karten, die ihr im Weg sind, in die Hilfsspalte: Das ist die
    Spalte, die weder Start noch Ziel dieser Karte ist. Gehe dabei nach derselben Anleitung vor. Lege dann die Karte um. Wiederhole das,
    bis die Sequenz vollständig ist.
strategy-hint = Frage bei jeder Karte: Liegt sie unter der Karte, die als nächste dran ist, oder liegt sie dort, wo diese Karte hinmuss?

graded-deals-title = Drei Auslagen
graded-deals-question = Bilde eine Sequenz in einer beliebigen Spalte.
graded-deals-grade = <b>{ $grade ->
    [1] Leicht.
    [2] Schwerer.
   *[3] Das ganze Spiel.
}</b> Die kürzeste Lösung hat { counted-moves }.
graded-deals-answer = Richtig ist jede regelgerechte Lösung, die ebenso kurz ist.
graded-deals-hint = Wähle zuerst die Spalte: Liegt die höchste Karte schon an der Spitze einer Spalte?

winnable-title = Geht jede Auslage auf?
winnable-question =
    Nimm an, dass du aus drei oder weniger Karten immer eine Sequenz bilden kannst, und zwar in jeder gewünschten Spalte. Zeige, dass du
    es dann auch mit vier Karten schaffst.
winnable-ignore = a) Warum ist der Platz unter der höchsten Karte so gut wie eine leere Spalte?
winnable-ignore-answer =
    Jede andere Karte darf unter ihr liegen. Man kann mit den anderen Karten also so spielen, als gäbe es die höchste Karte und die Karten
    über ihr nicht.
winnable-head = b) Zeige, wie du die höchste Karte an die Spitze jeder gewünschten Spalte bringst.
winnable-head-answer =
    Lass die höchste Karte und die Karten über ihr außer Acht. Es bleiben weniger Karten, also lassen sie sich in einer anderen Spalte
    sammeln. Dann ist die höchste Karte frei und kann in die leere dritte Spalte; welche Spalte das ist, dürfen wir wählen. Soll es die
    Spalte sein, in der die Karte schon liegt, bringen wir sie erst in eine andere Spalte und dann zurück.
winnable-finish = c) Vollende die Sequenz aus vier Karten. Warum klappt dieselbe Idee auch mit fünf Karten und schließlich mit neun?
winnable-finish-answer =
    Aus den anderen drei Karten lässt sich unter der höchsten Karte eine Sequenz bilden. Nichts hing von der Zahl Vier ab. Was für eine
    Karte gilt, gilt daher auch für zwei Karten, dann für drei und für jede Anzahl.
winnable-hint = Probiere es mit drei Karten. Du weißt ja, dass es mit zwei Karten immer geht.

## Die Aufgaben zu Folgen. Eine Formel in einem var-Element wird nie umbrochen.

terms-title = Eine Folge
terms-question = Sei \(u_n\) die Mindestzahl an Zügen, die { de-einen } { tower } aus \(n\) { pieces } { on } { de-einen } ander{ de-en } { peg } bringen. Es ist also \(u_1 = 1\).
terms-why =
    a) Betrachte { de-einen } { tower } aus \(n + 1\) { pieces }. Wo müssen die anderen { pieces } liegen, wenn die { largest } { piece }
    bewegt wird? Begründe damit, dass \(u_(n+1) = 2u_n + 1\) gilt.
terms-why-answer =
    Die anderen \(n\) { pieces } müssen alle { on } { de-dem } dritten { peg } liegen; das kostet mindestens \(u_n\) Züge. Die { largest }
    { piece } braucht einen Zug. Dann müssen ihr die anderen { pieces } folgen, was wieder \(u_n\) Züge kostet. Also ist
    \(u_(n+1) = u_n + 1 + u_n\).
terms-table = b) Fülle die Tabelle aus.
terms-n = \(n\)
terms-u = \(u_n\)
terms-known =
    c) Aus \(u_({ $n }) = { $term }\) folgt &ensp;<var>\(u_({ $later }) =\) { $next }</var>&ensp; und
    &ensp;<var>\(u_({ $earlier }) =\) { $before }</var>
terms-hint = Für das vorige Folgenglied machst du beide Rechenschritte in umgekehrter Reihenfolge rückgängig.

geometric-title = Eine versteckte geometrische Folge
geometric-question = Sei \(v_n = u_n + 1\).
geometric-ratio = a) Drücke \(v_(n+1)\) durch \(v_n\) aus. Was für eine Folge ist \(v\)?
geometric-ratio-answer =
    \[v_(n+1) = u_(n+1) + 1 \\ = 2u_n + 2 \\ = 2(u_n + 1) \\ = 2v_n\] Also ist \(v\) eine
    geometrische Folge mit dem Quotienten 2 und dem Anfangsglied \(v_1 = 2\).
geometric-formula = b) Leite daraus explizite Formeln für \(v_n\) und \(u_n\) her.
geometric-formula-answer = \(v_n = 2 · 2^(n-1) = 2^n\), also \(u_n = v_n - 1 = 2^n - 1\).
geometric-term = c) Berechne \(u_({ $n })\).
geometric-term-answer = \(u_({ $n }) = 2^({ $n }) - 1 = { $term }\)
geometric-hint = Addiere 1 zu jeder Zahl der Tabelle.

guided-proof-title = Beweis durch vollständige Induktion
guided-proof-question = Beweise deine Formel für \(u_n\) noch einmal, diesmal nur mit der Rekursionsgleichung.
guided-proof-base = a) <b>Induktionsanfang.</b> Prüfe die Formel für \(n = 1\).
guided-proof-base-answer = \(u_1 = 1\) und \(2^1 - 1 = 1\), die Formel stimmt also.
guided-proof-step = b) <b>Induktionsschritt.</b> Nimm an, dass die Formel für \(n = k\) gilt. Zeige, dass sie dann auch für \(n = k + 1\) gilt.
guided-proof-step-answer =
    Es gelte \(u_k = 2^k - 1\). Dann ist \[u_(k+1) = 2u_k + 1 \\ = 2(2^k - 1) + 1 \\ = 2^(k+1) - 2 + 1 \\ = 2^(k+1) - 1\]
guided-proof-end = c) <b>Schlussfolgerung.</b>
guided-proof-end-answer = Die Formel gilt für \(n = 1\), und wenn sie für \(k\) gilt, dann auch für \(k + 1\). Nach dem Induktionsprinzip gilt sie für alle \(n >= 1\).
guided-proof-hint = Notiere zuerst, was für \(k + 1\) herauskommen soll.

threshold-title = Eine Schranke überschreiten
threshold-question = Aus wie vielen { pieces } muss { de-ein } { tower } mindestens bestehen, damit mehr als { $bound } Züge nötig sind?
threshold-logarithm = a) Bestimme die Anzahl der { pieces } mit dem Logarithmus.
threshold-logarithm-answer =
    \(2^n - 1 > { $bound }\) bedeutet \(2^n > { $more }\), also
    \(n > ln { $more } : ln 2 ≈ { $logarithm }\). Die kleinste Anzahl ist \(n = { $n }\).
threshold-loop = b) Ergänze die Schleife so, dass sie dieselbe Zahl liefert.
threshold-loop-lines =
    Setze \(n\) auf 1 und \(u\) auf 1.<br>Solange { $test }:<br>&emsp;&emsp;setze \(u\) auf { $step } und \(n\) auf
    { $count }.<br>Gib \(n\) aus.
threshold-loop-test = \(u <= { $bound }\)
threshold-loop-step = \(2u + 1\)
threshold-loop-count = \(n + 1\)
threshold-hint = Bringe die Zweierpotenz allein auf eine Seite, bevor du logarithmierst.

## Die Aufgaben der gestuften Arbeitsblätter. $tier ist support, core oder extension.

class-results-title = Unsere Rekorde
class-results-question = Finde für jed{ de-en } { tower } heraus, welches der Rekord deiner Klasse ist. Trage ihn in die Tabelle ein.
class-results-best = Unser Rekord
class-results-notice = Sieh dir die Zahlen an. Wie wachsen sie? Schreibe auf, was dir auffällt.
class-results-notice-answer =
    Jede Zahl ist das Doppelte der Zahl davor und noch 1 mehr. Auch die Abstände zwischen den Zahlen verdoppeln sich: 2, 4, 8.
class-results-guess = Ich glaube, dass man für { counted-pieces } { $gap } Züge braucht.
class-results-hint = Verdopple eine Zahl. Wie viel fehlt dann noch bis zur nächsten Zahl?

three-steps-title = Drei Schritte
three-steps-question =
    Die Bilder zeigen, wie du { de-einen } { tower } aus { counted-pieces } von { $from } nach { $to } bringst. Wie viele Züge brauchst du
    für jeden Schritt?
three-steps-step = Schritt { $number }: { $number ->
    [2] Die { largest } { piece } kommt
   *[other] Die { smaller }n { pieces } kommen
} nach { $to }. Züge: { $gap }
three-steps-total = Insgesamt braucht man für { counted-pieces } { $gap } Züge.
three-steps-next = Rechne mit denselben drei Schritten für { counted-pieces }: { $first } + { $middle } + { $last } = { $total } Züge.
three-steps-sentence =
    Um { de-einen } { tower } zu versetzen, versetze ich { de-den } kleiner{ de-en } { tower } { $twice }-mal und mache { $once } weiteren Zug.
three-steps-why = Kommt eine { piece } hinzu, so verdoppelt sich die Anzahl der Züge und wächst dann noch um 1. Erkläre, warum das so ist.
three-steps-no-shorter = { three-steps-why } Warum kann es keinen kürzeren Weg geben?
three-steps-no-shorter-answer =
    Kürzer geht es nicht, denn die { largest } { piece } lässt sich erst bewegen, wenn alle anderen { pieces } zusammen { on } { de-einem }
    { peg } liegen, und danach müssen sie alle zu ihr zurück.
three-steps-hint = Decke die { largest } { piece } mit der Hand ab. Welches Spiel erkennst du in Schritt 1 wieder?

write-moves-title = Schreibe den besten Weg auf
write-moves-question =
    Bringe dies{ de-en } { tower } aus { counted-pieces } mit möglichst wenigen Zügen von { $from } nach { $to }. Schreibe in jedes Kästchen,
    woher die { piece } kommt und wohin du sie legst. Vielleicht brauchst du nicht alle Kästchen.
write-moves-hint = Eine Person spielt, die andere schreibt. Haltet an, wenn ihr die { largest } { piece } bewegt habt, und prüft eure Züge.

conjecture-title = Stelle eine Vermutung auf
conjecture-question =
    Bringe { de-einen } { tower } von { $from } nach { $to }. Notiere für jede Größe die kleinste Anzahl an Zügen, die du findest.
conjecture-rule =
    Eine <em>Vermutung</em> ist eine Annahme, die zu deinen Ergebnissen passt. Schreibe eine Regel auf, die zu diesen Zahlen passt. Was
    sagt deine Regel für vier { pieces } voraus?
conjecture-rule-answer = Richtig ist jede Regel, die passt. „Plus 2, dann plus 4, dann plus 6“ ergibt 13. „Verdoppeln und 1 addieren“ ergibt 15.
conjecture-hint = Sieh dir die Abstände zwischen den Zahlen an und probiere es dann mit Verdoppeln.

test-it-title = Prüfe deine Vermutung
test-it-question = Spiele jetzt mit vier { pieces }. Meine kürzeste Lösung hat { $gap } Züge.
test-it-mend = { $tier ->
    [extension] War deine Vermutung richtig? Schreibe die beste Regel auf, die du jetzt hast. Beweist diese Probe, dass deine Regel immer gilt?
   *[other] War deine Vermutung richtig? Schreibe die beste Regel auf, die du jetzt hast.
}
test-it-mend-answer = Man verdoppelt die Anzahl der Züge und addiert 1: 2 · { $before } + 1 = { $after }.
test-it-no-proof = Eine einzelne Probe beweist nichts für Spiele mit mehr { pieces }. Sie hätte nur zeigen können, dass die Regel falsch ist.
test-it-hint =
    Wenn ein Paar die 15 Züge nicht schafft, fragen Sie, wo die anderen drei { pieces } liegen müssen, wenn die { largest } { piece } bewegt wird.

formula-title = Finde eine Formel
formula-question = { $tier ->
    [extension] Fülle die Tabelle aus. Vergleiche dann jede Zahl mit einer Zweierpotenz.
   *[other] Fülle die Tabelle aus. Was ist das Besondere an den Zahlen in der letzten Zeile?
}
formula-general = Für { de-einen } { tower } aus \(n\) { pieces } braucht man { $gap } Züge.
formula-answer = \(2^n - 1\)
formula-use = Wende deine Formel an: Für { counted-pieces } braucht man { $gap } Züge.
formula-hint = Schreibe 2, 4, 8 und 16 als Zweierpotenzen.

order-lines-title = Ordne die Zeilen
order-lines-question =
    Aus diesen Zeilen entsteht eine Funktion. Sie gibt die Züge aus, die <code>{ $n }</code> { pieces } von <code>{ $from }</code> nach
    <code>{ $to }</code> bringen. Schreibe die Buchstaben der Zeilen in der richtigen Reihenfolge auf. Eine Zeile kann zweimal vorkommen.
order-lines-stray = Eine der Zeilen ist falsch und wird gar nicht gebraucht.
order-lines-line = Zeile
order-lines-letter = Buchstabe
order-lines-cases =
    Zeile { $test } prüft, ob der Basisfall vorliegt. Der erste rekursive Aufruf steht in Zeile { $first }, der zweite in Zeile
    { $second }. Trage die Buchstaben ein.
order-lines-hint = Ordne drei der Zeilen den drei Schritten zu. Wohin kommen die { smaller }n { pieces } zuerst?

write-function-title = Schreibe die Funktion
write-function-question = { $tier ->
    [support] Ergänze die beiden fehlenden Zeilen.
    [extension] Schreibe die Funktion so, dass ihr Basisfall <code>{ $n }</code> = 0 ist, bei dem es nichts zu bewegen gibt. Nur eine einzige Zeile soll etwas ausgeben.
   *[core] Decke die gemischten Zeilen ab und schreibe die ganze Funktion mit ihren Einrückungen auf. Kennzeichne den Basisfall und den Rekursionsfall.
}
write-function-hint = Sprich jeden Aufruf laut aus: „Bringe n − 1 { pieces } von hier nach dort.“

binary-method-title = Mitten hinein
binary-method-rule =
    Jede { piece } hat einen Weg mit Start, Ziel und Ablage. Schreibe die Nummer des Zugs als Binärzahl mit einer Ziffer für jede { piece };
    die erste Ziffer gehört zur { largest }n { piece }. Ist die Ziffer <b>0</b>, so liegt die { piece } an ihrem Start, und der Weg der
    nächsten { piece } führt von dort zur Ablage. Ist die Ziffer <b>1</b>, so liegt die { piece } an ihrem Ziel, und der Weg der nächsten
    { piece } führt von der Ablage dorthin.
binary-method-question =
    { CAPITAL(de-ein) } { tower } aus { counted-pieces } wird auf kürzestem Weg von { $from } nach { $to } gebracht. Wo liegt jede { piece }
    nach Zug <b>{ $number }</b>?
binary-method-digit = Ziffer
binary-method-journey = Ihr Weg
binary-method-from = Ihr Start
binary-method-to = Ihr Ziel
binary-method-place = Sie liegt { on }
binary-method-last = Die letzte 1 zeigt, welche { piece } in diesem Zug bewegt wurde. Es war { piece } { $gap }.
binary-method-hint = Die Ablage ist { de-der } { peg }, { de-der } weder Start noch Ziel dieser { piece } ist.

neighbours-title = Immer über die Mitte
neighbours-question =
    Jetzt darf keine { piece } direkt zwischen { $from } und { $to } wechseln. Sei \(a_n\) die Mindestzahl an Zügen, die { de-einen }
    { tower } aus \(n\) { pieces } von { $from } nach { $to } bringen. Die Bilder zeigen den Fall \(n = 3\). Schreibe unter jedes Bild, wie
    viele Züge bei \(n\) { pieces } vom vorigen Bild dorthin führen. Verwende \(a_(n-1)\), wo du es brauchst.
neighbours-stage = \(a_(n-1)\)
neighbours-recurrence = Also ist \(a_n =\) { $gap } mit \(a_1 = 2\).
neighbours-recurrence-answer = \(3a_(n-1) + 2\)
neighbours-terms = \(a_n\)
neighbours-solve = { $tier ->
    [support] Addiere 1 zu jeder Zahl der Tabelle. Welche Formel für \(a_n\) vermutest du?
    [extension] Finde eine Formel für \(a_n\) und beweise sie. Wie viele der Stellungen durchläuft diese Lösung?
   *[core] Zeige, dass \(a_n + 1\) eine geometrische Folge ist, und finde eine Formel für \(a_n\).
}
neighbours-solve-answer = Es gilt \(a_n + 1 = 3(a_(n-1) + 1)\) und \(a_1 + 1 = 3\), also ist \(a_n = 3^n - 1\).
neighbours-every-position = Es gibt \(3^n\) Stellungen. Eine kürzeste Lösung wiederholt keine Stellung, also durchläuft diese Lösung alle.
neighbours-hint = Die { largest } { piece } braucht zwei Züge. Wo müssen die anderen { pieces } dabei jeweils liegen?

one-way-title = Nur in eine Richtung
one-way-question =
    Jetzt darf eine { piece } nur in Richtung { $way } bewegt werden. Sei \(q_n\) die Mindestzahl an Zügen, die { de-einen } { tower } aus
    \(n\) { pieces } im Kreis einen Schritt weiterbringen, und \(r_n\) die Mindestzahl für zwei Schritte. Die Bilder zeigen zwei Schritte
    für \(n = 3\). Schreibe unter jedes Bild, wie viele Züge bei \(n\) { pieces } vom vorigen Bild dorthin führen. Verwende \(q_(n-1)\) und
    \(r_(n-1)\), wo du sie brauchst.
one-way-one = \(q_(n-1)\)
one-way-two = \(r_(n-1)\)
one-way-recurrences = Also ist \(r_n =\) { $two }. Ebenso erhält man \(q_n =\) { $one }.
one-way-two-answer = \(2r_(n-1) + q_(n-1) + 2\)
one-way-one-answer = \(2r_(n-1) + 1\)
one-way-ones = \(q_n\)
one-way-twos = \(r_n\)
one-way-hint = Zähle bei jeder Etappe, wie viele Schritte { de-der } kleinere { tower } im Kreis weiterrückt.

easy-deal-title = Eine leichte Auslage
easy-deal-question = Lege diese Karten aus. Bilde eine Sequenz. Die Spalte darfst du dir aussuchen. Du kannst es in { de-moves-dativ } schaffen.
easy-deal-hint = Suche die höchste Karte. Liegt sie schon an der Spitze einer Spalte?

open-problem-title = Eine Forscheraufgabe
open-problem-question = { $level ->
    [primary] Was wäre, wenn es vier { pegs } gäbe? Spiele mit drei, vier und fünf { pieces } und mache möglichst wenige Züge. Was fällt dir auf?
    [programming]
        Die { pieces } sind anfangs beliebig verteilt, aber jeder Stapel ist geordnet. Entwirf eine Funktion, die sie { on } { de-einem }
        vorgegebenen { peg } sammelt. Wie viele Züge braucht sie höchstens?
    [sequences]
        Von jeder Größe gibt es zwei { pieces }, und eine { piece } darf { de-onto } ihren Zwilling gelegt werden. Finde eine Rekursionsgleichung
        und eine Formel. Was ändert sich, wenn die Zwillinge am Ende ihre alte Reihenfolge haben müssen?
    [university]
        Tabelliere für vier { pegs } und bis zu zehn { pieces } die kleinsten Zugzahlen, die du findest. Welches Muster bilden die Differenzen?
        Wie schnell wachsen die Zugzahlen? Probiere auch fünf { pegs }.
    [club] { $game ->
       *[towers] Was ist der längste Weg, einen Turm zu versetzen, ohne dass sich eine Stellung wiederholt? Kannst du jede Stellung durchlaufen? Gibt es dafür eine einfache Regel?
        [trilogic]
            Der Spielzeugmacher lenkt den Doktor ab, und der macht einen erlaubten, aber falschen Zug. Wie viele zusätzliche Züge kostet ihn das?
            Hängt es davon ab, welche Platte er bewegt hat?
        [patience] Lege die Karten von links in Dreierreihen aus. Welche Auslage aus vier Karten braucht die meisten Züge? Welche aus fünf Karten? Was macht eine Auslage schwer?
    }
   *[secondary]
        Ändere eine Spielregel. Verbiete zum Beispiel direkte Züge zwischen { de-dem } ersten und { de-dem } letzten { peg }. Sammle Ergebnisse,
        stelle eine Vermutung auf, prüfe sie und versuche, sie zu begründen.
}
open-problem-answer = { $level ->
    [primary] Für 1 bis 10 { pieces } braucht man mindestens { $four } Züge. Die Abstände sind 2, 2, dann 4, 4, 4 und dann 8. Loben Sie jedes planvolle Probieren.
    [programming]
        Gibt es keine { pieces }, ist nichts zu tun. Liegt die { largest } { piece } am Ziel, sammle die anderen { pieces } dort. Sonst sammle sie auf
        der Ablage, lege die { largest } { piece } ans Ziel und hole die anderen { pieces } mit der üblichen Funktion nach. Das sind höchstens \(2^n - 1\) Züge.
    [sequences]
        Bei \(n\) Größen gilt \(w_1 = 2\) und \(w_(n+1) = 2w_n + 2\), also \(w_n = 2(2^n - 1)\). Dabei werden die beiden { largest }n Zwillinge vertauscht. Damit ihre
        Reihenfolge bleibt, versetzt man den kleineren Stapel viermal und macht mit diesen Zwillingen drei Züge. Das sind \(2^(n+2) - 5\) Züge.
    [university]
        Für vier { pegs } lauten die Zugzahlen { $four }. Die Differenzen sind zweimal 2, dreimal 4, viermal 8 und so weiter. Die Zugzahl verdoppelt sich also
        erst, wenn die Wurzel aus \(2n\) um 1 wächst. Bousch bewies 2014, dass es nicht kürzer geht. Fünf { pegs } ergeben { $five }.
    [club] { $game ->
       *[towers]
            Man kann jede Stellung durchlaufen. Die längsten Wege für 1 bis 4 { pieces } haben { $neighbours } Züge, also \(3^n - 1\). Die Regel lautet: Ziehe nie
            direkt zwischen dem ersten und dem letzten Stab.
        [trilogic] Er verliert einen Zug, wenn die kleinste Platte an der Reihe war und er sie in die falsche Ecke gelegt hat. Jeder andere falsche Zug kostet ihn zwei Züge, weil er ihn zurücknehmen muss.
        [patience]
            Die schwersten Auslagen aus vier Karten brauchen { $fewer } Züge, die aus fünf Karten { $more } Züge. Bei vier Karten legt man dazu 2, 3, 4, 5 aus. In einer schweren
            Auslage liegt die höchste Karte nicht an der Spitze einer Spalte, und niedrige Karten sind im Weg.
    }
   *[secondary]
        Mit dieser Regel braucht man von { de-dem } ersten bis { de-zum } letzten { peg } mindestens { $neighbours } Züge. Jede Zahl ist das Dreifache der Zahl davor
        plus 2. Andere Regeln führen zu anderen Antworten.
}
open-problem-hint = Beginne mit den kleinsten Fällen und halte die Ergebnisse in einer Tabelle fest.
start-label = <b>Starthilfe:</b>
start-tries =
    Lege bei zwei { pieces } zuerst die { smallest } { piece } von { $from } nach { $spare }. Jetzt ist die { largest } { piece } frei.
start-legal = { $legal ->
    [true] Der Zug im ersten Bild ist erlaubt, denn die { piece } kommt nicht { de-onto } eine { smaller } { piece }. Kreise „Ja“ ein.
   *[false] Der Zug im ersten Bild ist nicht erlaubt, denn { $reason }. Kreise „Nein“ ein.
}
start-test-it = Trage in eine Tabelle ein, was deine Regel voraussagt und was du beim Spielen findest. Stimmt beides überein?
start-legend = Setze \(n = 64\) in deine Formel ein. Das Ergebnis ist auch die Anzahl der Sekunden. Teile es also durch die Sekunden eines Jahres.
start-call-tree = Im obersten Kasten steht der Aufruf selbst. Er gibt den mittleren Zug aus, { $from } → { $to }. Das ist Zug Nummer 4.
start-stack = Der erste Aufruf ist { $first }. Er wartet auf { $second }.
start-bug =
    Schreibe auf, was die richtige Funktion ausgibt, und suche den ersten Zug, der abweicht. Zug 1 hängt nur vom ersten rekursiven Aufruf ab.
start-terms = Die anderen \(n\) { pieces } müssen alle { on } { de-dem } dritten { peg } liegen, und das kostet \(u_n\) Züge. Was geschieht danach?
start-geometric = \(v_(n+1) = u_(n+1) + 1 = (2u_n + 1) + 1\). Klammere nun den Faktor 2 aus.
start-guided-proof =
    Setze bei a) \(n = 1\) in deine Formel ein. Beginne bei b) mit \(u_(k+1) = 2u_k + 1\) und ersetze \(u_k\) durch deine Formel.
start-threshold = \(2^n - 1 > { $bound }\) bedeutet \(2^n > { $more }\). Logarithmiere nun beide Seiten.
start-recurrence =
    \(T_1 = 1\). Bevor die { largest } { piece } bewegt werden kann, müssen die anderen \(n - 1\) { pieces } { on } { de-den } dritt{ de-en } { peg }.
    Das kostet mindestens \(T_(n-1)\) Züge.
start-induction =
    Prüfe deine Formel für \(n = 1\). Nimm dann an, dass sie für \(k\) gilt, und setze sie in die Rekursionsgleichung für \(T_(k+1)\) ein.
start-distance = Ein kürzester Weg führt zuerst nach { $label }.
start-iterative = Der nächste Zug hat eine ungerade Nummer, also bewegst du die { smallest } { piece }: { $from } → { $to }.
start-sierpinski =
    Zu jedem Platz, an dem die { largest } { piece } liegen kann, gehört eine Kopie. Achte auf den ersten Buchstaben der Beschriftungen.
start-circling = { piece } { $piece } kommt zuerst nach { $peg }. Schreibe weiter auf, wo sie jeweils landet.
start-whereabouts =
    Teile für Platte 10 die Zahl { $number } durch 1024. Das ergibt gerundet { $times }, also wurde Platte 10 einmal bewegt, von { $from } nach
    { $to }.
start-book = Der erste Zug im Buch ist „{ book-move }“.
start-strategy = Die 10 und die 9 liegen an ihrem Platz, also kommt als Nächstes die 8. Sieh nach, was unter der 8 und was unter der 9 liegt.
start-winnable = Welche Karten dürfen in eine leere Spalte? Welche Karten dürfen unter die höchste Karte?

## Der Bastelbogen

kit-title = { $title }: Bastelbogen
kit-mat = Der Spielplan: nicht zerschneiden
kit-pieces = Die { pieces }: zum Ausschneiden
kit-aim = Staple die { pieces } der Größe nach auf einem Feld. Du sollst alle { pieces } auf ein anderes Feld bringen.
kit-fewest = Mein Rekord
kit-cut = Schneide den Spielplan an dieser Linie ab. Schneide dann die { pieces } aus.
kit-bar = Ein 5 Zentimeter langer Balken
kit-check = Dieser Balken muss 5 cm lang sein. Sonst ändere die Druckgröße: bei 5,5 cm auf 91 %.

## Die Lösungstabelle

grid-about = Jede nummerierte Spalte ist eine Aufgabe. Wo Züge verlangt sind, ist auch jede andere ebenso kurze Lösung richtig.
grid-positions = Eine Stellung nennt jeden Stapel von unten nach oben.
grid-version = Version
grid-via = über { $peg }
grid-total = Summe { $count }
grid-shared = Für alle gleich
grid-piece = { piece } { $piece }
grid-move = Zug { $number }
grid-years = \({ $billions } · 10^9\) Jahre
grid-least = \(n = { $n }\)

## Die Startseite einer Unterrichtsstunde

lesson-tree = Rekursionsbaum
lesson-tree-about = Wie das Spiel in kleinere Spiele zerfällt.
lesson-key-idea = Die Kernidee
lesson-key-idea-about = Alle { pieces } außer der { largest }n wandern als ein Block.
lesson-strip = Zug um Zug
lesson-strip-about = Die ersten Stellungen im Überblick.
lesson-graph = Graph der Stellungen
lesson-graph-about = Alle Stellungen und der Weg hindurch.
lesson-growth = Wachstum
lesson-growth-about = Die Mindestzahl an Zügen für { de-einen } { tower } aus 1 bis 10 { pieces }.
lesson-growth-log = Wachstum, logarithmisch
lesson-growth-log-about = Bis 64 { pieces }: eine Gerade.
lesson-doubling = Verdoppeln und 1 addieren
lesson-doubling-about = Jeder Balken ist zweimal der vorige und ein Zug mehr.
lesson-legend = Die Legende
lesson-legend-about = So lange dauern 64 { disc }n bei einem Zug pro Sekunde.
lesson-title = { $title }: eine Unterrichtsstunde
lesson-puzzle = Eine Stunde mit { counted-pieces } und { $pegs } { de-pegs-dativ }.
lesson-own-list = Ihre Liste enthält { $count } { $count ->
    [one] erlaubten Zug
   *[other] erlaubte Züge
}.
lesson-shortest = Die { $proved ->
    [false] beste bekannte
   *[true] kürzeste
} Lösung hat { counted-moves }.
lesson-open-player = Player öffnen
lesson-animation-alt = Eine Animation des Spiels
lesson-to-print = Zum Drucken
lesson-worksheet = Arbeitsblatt
lesson-worksheet-about = Kopiervorlage in Schwarz-Weiß.
lesson-key-about = Dieselben Seiten mit eingetragenen Lösungen.
lesson-kit = Bastelbogen
lesson-kit-about = Spielplan und { pieces } in Originalgröße.
lesson-notes-about = Was Sie in jeder Phase tun und fragen und welche Antworten zu erwarten sind.
lesson-to-show = Mehr zum Zeigen
lesson-cut-short = Gezeigt werden die ersten { $shown } von { de-moves-dativ }.
lesson-start-alt = Die Startstellung
lesson-player = Player
lesson-player-about = Anhalten, schrittweise zeigen, spulen oder selbst spielen lassen. Läuft offline.
lesson-pupils-player = Player für die Klasse
lesson-pupils-player-about = Schicken Sie der Klasse diese eine Datei. Sie zeigt die Lösung nicht und verbirgt die kleinste Zugzahl, bis das Rätsel gelöst ist.
lesson-open-pupils-player = Player für die Klasse öffnen
lesson-first-move-alt = Der erste Zug
lesson-talk = Der Vortrag
lesson-talk-alt = Die erste Folie des Vortrags
lesson-talk-about = Eine Folie pro Gedanke, mit denselben Hinweisen in den Notizen. Jedes Wort lässt sich ändern.
lesson-slides = Folien
lesson-slides-about = Ein Zug pro Klick.
lesson-powerpoint-cut-short = Die PowerPoint-Datei enthält die ersten { $count }.
lesson-slides-with-code = Mit Code
lesson-middle-alt = Die Mitte des Spiels
lesson-animation = Animation
lesson-animation-about = Zum Einfügen in Folien und Webseiten.
lesson-end-alt = Das letzte Bild
lesson-frames = Einzelbilder
lesson-frames-about = { $count } { $count ->
    [one] Bild
   *[other] Bilder
}, eines je Stellung.
lesson-frames-folder = Alle ansehen
frames-title = { $title }: Einzelbilder
frames-about = Jedes Bild liegt als SVG-Datei im Ordner „frames“ und lässt sich in ein Dokument einfügen.
frames-back = Zurück zur Stunde
lesson-diagrams = Diagramme
lesson-first-plan = 1. Verlaufsplan lesen
lesson-first-print = 2. Drucken
lesson-first-show = 3. Vortrag zeigen
lesson-sheets-about = Ein Arbeitsblatt und ein Exit-Ticket pro Person, ein Bastelbogen pro Paar.
lesson-at-a-glance = Die { $minutes } Minuten im Überblick
lesson-second-talk = Der Vortrag für die zweite Stunde
lesson-film = Film
lesson-ticket = Exit-Ticket
lesson-ticket-about = Zwei Fragen für die letzten drei Minuten.
lesson-tier-about = { $tier ->
    [support] Es enthält Starthilfen und eine Seite mit Spielteilen zum Ausschneiden. In der Fußzeile steht ein Punkt.
    [extension] Es enthält schwierigere Fälle und eine Forscheraufgabe. In der Fußzeile stehen drei Punkte.
   *[core] Es ist für den größten Teil der Klasse gedacht. In der Fußzeile stehen zwei Punkte.
}

## Die Hinweise für die Lehrkraft

notes-title = { $title }: Hinweise für die Lehrkraft
notes-heading = Hinweise für die Lehrkraft
notes-before = Vor der Stunde
notes-preparation =
    Drucken Sie pro Person ein Arbeitsblatt und ein Exit-Ticket. Drucken Sie pro Paar einen Bastelbogen und schneiden Sie die Teile vorher aus; für eine Klasse dauert das etwa 20 Minuten. { $game ->
       *[towers] Verschieden große Münzen tun es auch.
        [trilogic] Karton hält länger als Papier.
        [patience] Eine Farbe aus einem echten Kartenspiel ist noch besser.
    }
notes-calculators = Die Lernenden brauchen Taschenrechner.
notes-films = Die Filme des Vortrags starten in der Bildschirmpräsentation von selbst; das PDF zeigt jeweils ihr letztes Bild.
notes-objective = Lernziel
notes-known = Lernvoraussetzungen
notes-over-two = Dazu sind auch die Phasen der zweiten Stunde nötig.
notes-hand-out = Teilen Sie in dieser Phase die Arbeitsblätter aus.
notes-pupils-do = Die Lernenden bearbeiten { notes-questions }.
notes-tiers =
    Die drei Arbeitsblätter haben dieselben Aufgaben unter denselben Nummern, sodass die Klasse gemeinsam arbeiten kann. Sie erkennen
    die Blätter an der Fußzeile: Das Förderblatt hat einen Punkt, das Standardblatt zwei und das Erweiterungsblatt drei.
notes-first-lesson = Die Stunde: { $minutes } Minuten
notes-second-lesson = Eine zweite Stunde: mindestens { $minutes } Minuten
notes-second-about = Für diese Phasen reicht die erste Stunde nicht. Ihre Folien stehen im zweiten Vortrag.
notes-second-long =
    Sie dauern länger als eine Stunde von { $minutes } Minuten. Hören Sie also nach einer beliebigen Phase auf und machen Sie beim nächsten Mal dort weiter.
notes-span = { $from }–{ $to } min
notes-slides = { $count ->
    [one] Folie { $first }
   *[other] Folien { $first }–{ $last }
}
notes-questions = { $count ->
    [one] Aufgabe { $numbers }
   *[other] Aufgaben { $numbers }
}
notes-ask = <b>Frage:</b> { $ask } <b>Erwartung:</b> { $expect }
notes-if-stuck = <b>Wenn es bei Aufgabe { $number } hakt:</b> { $hint }
notes-ticket = Die Lösungen zum Exit-Ticket
notes-timing = Zeitplan und Tipps
notes-minutes = Minuten
notes-activity = Phase
notes-stuck = Wenn es hakt
notes-introduce = Einstieg: das Spiel
notes-introduce-hint = Zeigen Sie den Vortrag bis „{ talk-try-title }“. Lassen Sie dann jemanden im Player spielen: Der Modus „{ player-try }“ erklärt jeden verbotenen Zug.
notes-sum-up = Sicherung
notes-sum-up-hint = Zeigen Sie den Rest des Vortrags, ab der Kernidee.
notes-mathematics = Mathematischer Hintergrund
notes-recursion =
    Um { de-einen } { tower } aus \(n\) { pieces } zu versetzen, räumt man die \(n - 1\) { smallest }n { pieces } beiseite, bewegt die
    { largest } { piece } und bringt die \(n - 1\) { pieces } zu ihr zurück. Kürzer geht es nicht. Bei drei { de-pegs-dativ } verdoppelt also jede
    weitere { piece } die Anzahl der Züge, und ein Zug kommt hinzu: 1, 3, 7, 15, …, \(2^n - 1\).
notes-doubling =
    Um { de-einen } ganz{ de-en } { tower } zu versetzen, räumt man die { smaller }n { pieces } beiseite, bewegt die { largest } { piece } und bringt
    die { smaller }n { pieces } zu ihr zurück. Das ist zweimal das kleinere Spiel und ein Zug mehr. Bei drei { de-pegs-dativ } braucht man also
    mindestens 1, 3, 7, 15, 31 Züge: Man verdoppelt und addiert 1.
notes-deal =
    Eine Auslage löst man von der höchsten Karte abwärts. Zuerst räumt man eine Spalte für die 10. Dann bringt man für jede niedrigere Karte
    alle Karten, die sie oder ihren Platz blockieren, in die Hilfsspalte und legt die Karte um. Eine Formel für die Mindestzahl an Zügen
    einer Auslage gibt es nicht; unsere Werte stammen aus einer Computersuche.
notes-scrambled =
    Die Aufgabe dieser Stunde führt nicht von { de-einem } ganzen { tower } zu { de-einem } anderen, daher gelten diese Zahlen für sie nicht. Gehen Sie
    von der { largest }n { piece } aus, die falsch liegt: Alle { smaller }n { pieces } müssen ihr zuerst Platz machen.
notes-tidy-first =
    <b>„Ich ordne erst einmal, was sich ordnen lässt.“</b> Die { smaller }n { pieces } müssen später wieder weg. Fragen Sie zuerst, was die
    { largest } { piece } braucht.
notes-other-puzzle =
    Das gilt für das klassische Spiel, wie in den meisten Aufgaben. Das Spiel dieser Stunde hat
    { $pegs } { pegs } und andere Zugzahlen.
notes-shortest = Das Spiel dieser Stunde erfordert { counted-moves }{ $proved ->
    [false] {" "}nach dem besten bekannten Verfahren, das nicht als kürzestes bewiesen ist
   *[true] {""}
}.
notes-misconceptions = Typische Fehlvorstellungen
notes-first-move =
    <b>„Der erste Zug geht immer zum Ziel.“</b> Bei { de-einem } ganzen { tower } stimmt das für eine ungerade Anzahl von { pieces }. Bei gerader
    Anzahl geht er { de-zum } dritten { peg }.
notes-next-size = <b>„Eine { piece } darf nur { de-onto } die nächst{ de-larger } { piece }.“</b> Sie darf { de-onto } jede { de-larger } { piece }.
notes-twice = <b>„Doppelt so viele { pieces }, doppelt so viele Züge.“</b> Für drei { pieces } braucht man 7 Züge, für sechs { pieces } aber 63.
notes-table-is-proof =
    <b>„Es passt zur Tabelle, also ist es bewiesen.“</b> Die Begründung liegt in dem, was geschehen muss, bevor die { largest } { piece }
    bewegt werden kann.
notes-fixed-roles = <b>„Start, Ziel und Ablage sind feste Plätze.“</b> Es sind Rollen, die mit jedem Aufruf wechseln.
notes-upper-bound =
    <b>„Die Rekursion zeigt, dass es nicht kürzer geht.“</b> Sie liefert nur eine obere Schranke. Die untere braucht
    eine eigene Begründung.
notes-lost-deals =
    <b>„Manche Auslagen gehen nicht auf.“</b> Jede Auslage geht auf, aber nach dem Mischen braucht man oft weit über 100 Züge.
    Nehmen Sie eine Auslage vom Arbeitsblatt.

## Der Verlaufsplan. Jede Phase hat einen Titel, einen Ablauf, eine Frage und die erwartete Antwort. Die Variablen sind die des Vortrags.

plan-objective = { $level ->
    [primary] Die Kinder spielen nach den Regeln, sammeln ihre Rekorde und sagen mit drei Schritten die Anzahl der Züge für { de-einen } größer{ de-en } { tower } voraus.
    [programming] Die Lernenden benennen Basisfall und Rekursionsfall, schreiben die rekursive Funktion und verfolgen ihren Aufrufstapel.
    [sequences] Die Lernenden stellen eine Rekursionsgleichung auf, lösen sie mit einer geometrischen Folge, beweisen die Formel durch vollständige Induktion und übertragen das auf eine neue Spielregel.
    [university] Die Studierenden beweisen, dass die rekursive Lösung die kürzeste ist, lesen eine Stellung aus den Binärziffern der Zugnummer ab und leiten die Rekursionsgleichung einer Variante her.
    [club] { $game ->
       *[towers] Die Lernenden lösen das Spiel ohne Rekursion und verbinden seine Züge mit den Binärzahlen und dem Sierpiński-Dreieck.
        [trilogic] Die Lernenden berechnen, wie viele Züge der Doktor machen darf, und bestimmen für einen beliebigen Zug, wo jede Platte liegt.
        [patience] Die Lernenden lösen Auslagen mit einer Strategie und begründen, warum jede Auslage aufgeht.
    }
   *[secondary] Die Lernenden stellen anhand eigener Ergebnisse eine Vermutung auf, prüfen und begründen sie und finden eine Formel für die Mindestzahl an Zügen.
}

plan-known = { $level ->
    [primary] Die Kinder können zweistellige Zahlen addieren und verdoppeln und eine Tabelle ausfüllen. Das Spiel müssen sie nicht kennen.
    [programming] Die Lernenden können eine Funktion mit Parametern und einer bedingten Anweisung schreiben. Rekursion müssen sie noch nicht kennen.
    [sequences]
        Die Lernenden kennen geometrische Folgen und die Potenzgesetze und haben einen Induktionsbeweis gesehen. Ist die vollständige Induktion neu, gehen Sie
        zuerst die Folie dazu gemeinsam durch. Für die letzten beiden Aufgaben braucht man Logarithmen und Binärzahlen.
    [university] Die Studierenden kennen die vollständige Induktion, geometrische Summen und Binärzahlen.
    [club] { $game ->
       *[towers] Die Lernenden können verdoppeln, halbieren und eine kleine Zahl als Binärzahl schreiben. Das Spiel müssen sie nicht kennen.
        [trilogic] Die Lernenden können verdoppeln, dividieren und runden. Das Spiel müssen sie nicht kennen.
        [patience] Die Lernenden müssen nur einer Begründung folgen können; weitere Mathematik ist nicht nötig.
    }
   *[secondary] Die Lernenden können eine Zahlenfolge fortsetzen, Zweierpotenzen schreiben und eine Zahl in eine Formel einsetzen.
}

plan-tale = Die Geschichte erzählen
plan-tale-do = Versammeln Sie die Klasse vor dem Bildschirm und nehmen Sie echte { pieces } in die Hand. { $game ->
   *[towers]
        Erzählen Sie: „In einem fernen Tempel standen drei hohe Stäbe. Auf dem ersten Stab steckte ein Turm aus goldenen { disc }n. Die Priester mussten ihn auf
        den letzten Stab bringen. Aber die { disc }n waren so schwer, dass sie immer nur eine heben konnten, und so dünn, dass eine große { disc } eine kleine zerdrückt hätte.“
    [trilogic]
        Erzählen Sie: „Der Doktor reist durch die Zeit. Eines Tages landet er in der Welt des Spielzeugmachers, der Spiele liebt und nicht verlieren kann. ‚Bringe meine
        Pyramide in eine andere Ecke‘, sagt der Spielzeugmacher, ‚eine Platte nach der anderen. Machst du nur einen Zug zu viel, dann bist du für immer mein Spielzeug.‘“
    [patience]
        Erzählen Sie: „Vor mehr als hundert Jahren, als es noch kein Fernsehen gab, spielten die Leute an Regenabenden dieses Spiel. Am Anfang liegen die Karten
        durcheinander. Ihr gewinnt, wenn ihr alle Karten in eine Spalte bringt, mit der höchsten Karte ganz oben. Das nennen wir eine Sequenz.“
}
plan-tale-ask = Wie könnten wir das schaffen?
plan-tale-expect = Ein Kind wird alle { pieces } auf einmal hochheben wollen. Das leitet zu den Regeln über.

plan-first-rules = Die Regeln lernen
plan-first-rules-do =
    Führen Sie einen erlaubten und einen verbotenen Zug vor. Lassen Sie die Klasse zu jedem der drei Bilder mit dem Daumen abstimmen. Geben
    Sie dann jedem Paar das Material.
plan-first-rules-ask = Warum ist der Zug in Bild 2 nicht erlaubt?
plan-first-rules-expect = Die { largest } { piece } käme { de-onto } eine { smaller } { piece }. Die anderen beiden Züge sind erlaubt.

plan-first-play = Zu zweit spielen
plan-first-play-do = { $game ->
    [patience] Das ist ein neues Spiel: Die Karten liegen anfangs geordnet und müssen alle in eine andere Spalte.
   *[other] Lassen Sie die Kinder spielen, bevor sie etwas aufschreiben.
} Die Paare spielen erst mit zwei, dann mit drei { pieces }. Ein Kind zieht, das andere zählt. Nach fünf Minuten probiert jedes Paar, das drei { pieces } geschafft hat, vier { pieces } aus.
plan-first-play-ask = Schafft ihr es noch einmal mit weniger Zügen?
plan-first-play-expect =
    Für zwei { pieces } braucht man 3 Züge, für drei 7 und für vier 15. Verraten Sie das nicht: Die Kinder sollen sich gegenseitig unterbieten.

plan-our-results = Die Ergebnisse der Klasse sammeln
plan-our-results-do =
    Übertragen Sie die Tabelle an die Tafel und tragen Sie für jed{ de-en } { tower } den Rekord ein. Ein Paar, das einen Rekord meldet, führt ihn
    der Klasse vor. Hat niemand vier { pieces } in 15 Zügen geschafft, notieren Sie das bisher beste Ergebnis und kommen Sie später darauf zurück.
plan-our-results-ask = Was fällt euch an den Zahlen 1, 3, 7 und 15 auf?
plan-our-results-expect = Alle Zahlen sind ungerade. Die Abstände sind 2, 4 und 8. Jede Zahl ist das Doppelte der Zahl davor und noch 1 mehr.

plan-secret = Den Trick entdecken
plan-secret-do =
    Führen Sie die drei Schritte mit vier { pieces } vor und halten Sie dabei die drei { smallest }n { pieces } zusammen. Erklären Sie, dass Sie
    nur so tun, als dürfte man sie zusammen anheben: Es steht für das Spiel mit drei { pieces }. Die Kinder bestimmen die Züge für jeden Schritt.
    Zeigen Sie danach zur Kontrolle die zweite Folie.
plan-secret-ask = Was ist der { largest }n { piece } im Weg? Wohin können diese { pieces }?
plan-secret-expect =
    Die drei { smaller }n { pieces } sind im Weg und müssen alle nach { $b }. Für vier { pieces } braucht man also 7 + 1 + 7 = 15 Züge.

plan-best-way = Den besten Weg aufschreiben
plan-best-way-do =
    In der Präsentation macht jeder Klick einen Zug im Spiel mit drei { pieces }. Lassen Sie die Klasse jeden Zug ansagen, bevor Sie klicken.
    Dann spielen die Kinder selbst und halten ihre Züge fest.
plan-best-way-ask = Welche { piece } wird am häufigsten bewegt?
plan-best-way-expect = Es ist die { smallest } { piece }. Sie wird in jedem zweiten Zug bewegt.

plan-referee = Schiedsrichter sein
plan-referee-do = Die Kinder beurteilen die Bilder zuerst allein und vergleichen ihre Antworten dann zu zweit mithilfe des Materials.
plan-referee-ask = Woran erkennt ihr, dass dieser Zug nicht erlaubt ist?
plan-referee-expect =
    Achten Sie darauf, dass beide { pieces } genannt werden: die bewegte { piece } und die { smaller } { piece }, { de-onto } die sie käme.

plan-first-move = Den ersten Zug wählen
plan-first-move-do = Zeigen Sie den Tipp. Dann probieren die Paare noch einmal vier { pieces } aus und versuchen, mit 15 Zügen auszukommen.
plan-first-move-ask = Wohin führt bei fünf { pieces } der erste Zug?
plan-first-move-expect = Er führt nach { $c }, weil fünf ungerade ist.

plan-doubling = Das Verdoppeln beobachten
plan-doubling-do = Zeigen Sie die Balken. Setzen Sie die Zahlen dann gemeinsam fort, so weit die Klasse kommt.
plan-doubling-ask = Für fünf { pieces } braucht man 31 Züge. Wie viele Züge braucht man für sechs { pieces }?
plan-doubling-expect = Man braucht 31 + 1 + 31 = 63 Züge.

plan-story = Einstieg
plan-story-do = Geben Sie jedem Paar das Material und erzählen Sie die Geschichte.
plan-story-ask = { $game ->
   *[towers] Was schätzt ihr: Wie viele Züge braucht man für acht { disc }n?
    [trilogic] Was schätzt ihr: Wie viele Züge braucht man für zehn Platten?
    [patience] Geht jede Auslage auf?
}
plan-story-expect = { $game ->
   *[towers] Die meisten Schätzungen sind viel zu niedrig. Notieren Sie einige an der Tafel. Die Antwort, { $eight }, steht in den Notizen der letzten Folie.
    [trilogic] Die meisten Schätzungen sind viel zu niedrig. Notieren Sie einige an der Tafel und behalten Sie die Antwort für sich: Die Klasse wird sie selbst berechnen.
    [patience] Lassen Sie abstimmen und heben Sie die Antwort für den Schluss auf. Jede Auslage geht auf.
}

plan-rules = Die Regeln klären
plan-rules-do = Führen Sie beide Züge mit dem Material vor.
plan-rules-ask = Warum ist der zweite Zug nicht erlaubt?
plan-rules-expect = Die { piece } käme { de-onto } eine { smaller } { piece }.

plan-play = Zu zweit spielen
plan-play-do = { $game ->
    [patience] Das ist ein neues Spiel: Die Karten liegen anfangs geordnet und müssen alle in eine andere Spalte. Eine
   *[other] Eine
} Person zieht, die andere zählt. Sammeln Sie die Bestwerte an der Tafel. { $level ->
    [secondary] Die Paare spielen mit einer, zwei und drei { pieces }. Lassen Sie vier { pieces } noch nicht zu.
   *[other] Wer fertig ist, probiert vier { pieces } aus.
}
plan-play-ask = Schafft ihr es mit weniger Zügen? Woher wisst ihr das?
plan-play-expect = Für zwei { pieces } braucht man 3 Züge, für drei 7 und für vier 15. Nur wenige können schon sagen, warum es nicht kürzer geht.

plan-conjecture = Eine Vermutung aufstellen
plan-conjecture-do = Die Lernenden notieren ihre Ergebnisse und eine Regel, bevor jemand eine Regel laut nennt. Sammeln Sie dann die Voraussagen.
plan-conjecture-ask = Was sagt eure Regel für vier { pieces } voraus?
plan-conjecture-expect = Viele sagen 13, weil die Abstände bisher 2 und 4 sind. Einige sagen 15. Lassen Sie die Frage offen.

plan-test = Die Vermutung prüfen
plan-test-do =
    Zeigen Sie die beiden konkurrierenden Regeln. Die Paare spielen mit vier { pieces } und verbessern ihre Regeln. Zeigen Sie die nächste
    Folie erst danach.
plan-test-ask = Niemand hat es in 13 Zügen geschafft. Beweist das, dass es nicht geht?
plan-test-expect = Nein. Vielleicht war nur niemand geschickt genug. Wir brauchen eine Begründung, und darum geht es in der nächsten Phase.

plan-key-idea = Die Kernidee finden
plan-key-idea-do =
    Die Paare beantworten die Fragen der ersten Folie mit ihrem Material und zählen die Züge vor und nach dem Zug der { largest }n { piece }.
    Zeigen Sie danach zur Kontrolle die Bilder und den Film.
plan-key-idea-ask = Wo müssen die anderen { pieces } liegen, wenn die { largest } { piece } von { $a } nach { $c } gelegt wird?
plan-key-idea-expect = Sie müssen alle { on } { $b } liegen. Man löst also zweimal das kleinere Spiel und macht dazwischen einen Zug: 7 + 1 + 7 = 15.

plan-formula = Eine Formel finden
plan-formula-do =
    Die Lernenden addieren 1 zu jeder Anzahl und suchen eine Formel. Zeigen Sie die zweite Folie und den Film erst, wenn die meisten eine
    Formel haben.
plan-formula-ask = Wie könnten wir die Anzahl der Züge für 20 { pieces } ohne Tabelle finden?
plan-formula-expect =
    Jede Anzahl plus 1 ist eine Zweierpotenz, also braucht man für \(n\) { pieces } \(2^n - 1\) Züge. Ein häufiger Fehler ist \(n^2 - 1\):
    Lassen Sie diese Formel mit drei { pieces } prüfen.

plan-three = Den besten Weg aufschreiben
plan-three-do =
    In der Präsentation macht jeder Klick einen Zug. Lassen Sie die Klasse jeden Zug ansagen, bevor Sie klicken. Dann schreiben die Lernenden
    eine Lösung auf.
plan-three-ask = Welche { piece } wird am häufigsten bewegt, und wohin wandert sie?
plan-three-expect = Die { smallest } { piece } wird in jedem zweiten Zug bewegt und kreist immer in dieselbe Richtung.

plan-growth = Das Wachstum betrachten
plan-growth-do = Spielen Sie den Film ab und zeigen Sie dann das Diagramm.
plan-growth-ask = Wenn der Punkt für sechs { pieces } einen Meter hoch läge, wie hoch läge dann der Punkt für zehn { pieces }?
plan-growth-expect = Er läge etwa { $metres } Meter hoch, denn es sind { $ten } Züge statt 63.

plan-legend = Das Ende der Welt
plan-legend-do =
    Erzählen Sie die Legende von den 64 goldenen { disc }n und lassen Sie abstimmen. Die Klasse soll versuchen, die Dauer zu berechnen, bevor Sie
    die Antwort nennen.
plan-legend-ask = Dauert es eine Woche, ein Jahr, ein Menschenleben oder länger?
plan-legend-expect = Nur wenige wählen „länger“. Es dauert etwa 585 Milliarden Jahre.

plan-puzzles = Weitere Knobelaufgaben
plan-puzzles-do = Die Paare bauen jede Stellung mit dem Material auf.
plan-puzzles-ask = Über welche { piece } solltet ihr zuerst nachdenken?
plan-puzzles-expect = Man denkt zuerst über die { largest } { piece } nach, die noch nicht an ihrem Platz liegt.

plan-cases = Die beiden Fälle benennen
plan-cases-do =
    Schreiben Sie „Basisfall“ und „Rekursionsfall“ an die Tafel und lassen Sie beides stehen. Machen Sie ein Rollenspiel: Eine Person bewegt nur
    die { largest } { piece } und überlässt die übrigen { pieces } der Person neben ihr, die es genauso macht.
plan-cases-ask = Wer muss niemanden um Hilfe bitten?
plan-cases-expect = Wer nur eine { piece } hat, braucht keine Hilfe. Das ist der Basisfall, und ohne ihn nähme das Weitergeben kein Ende.

plan-order = Die Zeilen ordnen
plan-order-do = Die Paare bringen die gemischten Zeilen in die richtige Reihenfolge. Zeigen Sie den Code noch nicht.
plan-order-ask = Welche Zeile ist Schritt 1, und wie unterscheidet ihr sie von Schritt 3?
plan-order-expect = In Schritt 1 wandern die { smaller }n { pieces } zur Ablage, und in Schritt 3 kommen sie von dort.

plan-write = Die Funktion schreiben
plan-write-do =
    Die Lernenden arbeiten zuerst auf dem Arbeitsblatt oder am Computer. Zeigen Sie diese Folie danach zur Selbstkontrolle. Die Funktion des
    Erweiterungsblatts steht in dessen Lösungen. Für die späteren Aufgaben verwenden alle die Funktion auf der Folie.
plan-write-ask = Was würde ohne die Prüfung auf den Basisfall geschehen?
plan-write-expect = Die Funktion riefe sich immer weiter selbst auf, auch mit negativem n, bis der Aufrufstapel voll wäre.

plan-stack = Den Aufrufstapel verfolgen
plan-stack-do =
    Schreiben Sie jeden Aufruf auf einen Haftzettel. Legen Sie den Zettel auf einen Stapel, wenn der Aufruf beginnt, und nehmen Sie ihn weg, wenn
    der Aufruf endet. Das ist der Aufrufstapel. Dann verfolgen die Lernenden selbst einen Aufrufstapel.
plan-stack-ask = Welcher Aufruf verlässt nach Zug 1 den Aufrufstapel? Was geschieht danach?
plan-stack-expect =
    Der Aufruf für eine { piece } endet. Der Aufruf für zwei { pieces } macht dort weiter, wo er gewartet hat, und gibt Zug 2 aus.

plan-tree = Den Aufrufbaum zeichnen
plan-tree-do = Spielen Sie den Film ab und zeigen Sie den fertigen Baum. Dann füllen die Lernenden selbst einen Baum aus.
plan-tree-ask = Wie viele Aufrufe gibt es bei zehn { pieces }? Wie viele liegen gleichzeitig auf dem Aufrufstapel?
plan-tree-expect = Es gibt { $ten } Aufrufe, aber nie mehr als zehn gleichzeitig.

plan-debug = Den Programmfehler finden
plan-debug-do = Die Lernenden vergleichen die falsche Ausgabe Zug für Zug mit der richtigen.
plan-debug-ask = Ist der erste Zug richtig? Was folgt daraus?
plan-debug-expect =
    Ist der erste Zug falsch, so ist auch der erste rekursive Aufruf falsch. Sind die ersten beiden Züge richtig, so liegt der Fehler im
    zweiten Aufruf.

plan-recurrence = Die Rekursionsgleichung aufstellen
plan-recurrence-do = Entwickeln Sie die Rekursionsgleichung an der Tafel aus den drei Schritten und zeigen Sie dann die Folie.
plan-recurrence-ask = Warum brauchen wir außer der zweiten Zeile auch die erste?
plan-recurrence-expect = Ohne ein Anfangsglied kann man nicht beginnen. Ein anderes Anfangsglied ergäbe eine andere Folge.

plan-bound = Die untere Schranke beweisen
plan-bound-do = Die Studierenden versuchen die Begründung zuerst selbst und lösen die Rekursion durch wiederholtes Einsetzen. Zeigen Sie die Folie danach.
plan-bound-ask = Wir haben ein Verfahren mit dieser Anzahl an Zügen. Haben wir damit gezeigt, dass kein Verfahren besser ist?
plan-bound-expect = Nein. Dazu braucht man ein Argument, das für jede Lösung gilt, auch wenn sie die { largest } { piece } zweimal bewegt.

plan-geometric = Die Rekursionsgleichung lösen
plan-geometric-do = Die Lernenden addieren 1 zu jedem Folgenglied und arbeiten die Aufgabe durch. Zeigen Sie danach zur Kontrolle die Folie.
plan-geometric-ask = Was erhaltet ihr, wenn ihr zu 1, 3, 7 und 15 jeweils 1 addiert?
plan-geometric-expect = Man erhält 2, 4, 8 und 16, also eine geometrische Folge mit dem Quotienten 2.

plan-induction = Durch vollständige Induktion beweisen
plan-induction-do = Klären Sie gemeinsam, was zu zeigen ist, und lassen Sie den Beweis aufschreiben. Zeigen Sie danach zur Kontrolle die Folie.
plan-induction-ask = Wo geht die Rekursionsgleichung ein und wo die Induktionsvoraussetzung?
plan-induction-expect = Die Rekursionsgleichung liefert die erste Zeile des Induktionsschritts, die Induktionsvoraussetzung die zweite.

plan-threshold = Eine Schranke überschreiten
plan-threshold-do = Die Lernenden brauchen Taschenrechner. Lassen Sie das Ergebnis zuerst schätzen.
plan-threshold-ask = Wie viele { pieces } müssen hinzukommen, damit man etwa tausendmal so viele Züge braucht?
plan-threshold-expect = Es müssen zehn { pieces } hinzukommen, denn \(2^10 = 1024\).

plan-binary = Das Binärverfahren kennenlernen
plan-binary-do =
    Spielen Sie den Film ab. Gehen Sie das Beispiel Ziffer für Ziffer durch und bauen Sie die Stellung mit dem Material auf, damit sich jede
    { piece } überprüfen lässt. Stellen Sie erst dann die Aufgabe.
plan-binary-ask = Warum verrät bei vier { pieces } die erste Ziffer, wo die { largest } { piece } liegt?
plan-binary-expect = Diese { piece } wird nur einmal bewegt, in Zug 8. Genau bei dieser Zahl springt die erste von vier Binärziffern auf 1.

plan-neighbours = Die Spielregel ändern
plan-neighbours-do =
    Die Paare probieren die neue Regel mit zwei { pieces } aus und tragen dann die Etappen auf dem Arbeitsblatt ein. Zeigen Sie die zweite
    Folie danach.
plan-neighbours-ask = Wie oft muss { de-der } kleinere { tower } jetzt das Spielfeld überqueren?
plan-neighbours-expect = Das geschieht dreimal, weil die { largest } { piece } zwei Züge braucht. Für zwei { pieces } braucht man 8 Züge.

plan-one-way = Nur in eine Richtung ziehen
plan-one-way-do =
    Leiten Sie die Rekursionsgleichung für einen Schritt gemeinsam anhand der zweiten Folie her. Die Studierenden bearbeiten dann auf dem
    Arbeitsblatt den Fall mit zwei Schritten, bevor Sie die dritte Folie zeigen.
plan-one-way-ask = Warum genügt eine einzige Folge nicht?
plan-one-way-expect =
    Damit { de-ein } { tower } im Kreis einen Schritt weiterkommt, muss { de-der } kleinere { tower } zwei Schritte weiter. Jede der beiden
    Zugzahlen hängt also von der anderen ab.

plan-four-pegs = { CAPITAL(de-einen) } { peg } hinzunehmen
plan-four-pegs-do =
    Lesen Sie die Rekursionsgleichung an den Bildern ab. Parkt man \(k\) { pieces }, so braucht man \(2T_(k,4) + 2^(n-k) - 1\) Züge, und wir
    wählen das beste \(k\). Stellen Sie gemeinsam eine Tabelle auf: Für 3, 4, 5 und 6 { pieces } wählt man für \(k\) die Werte 1, 2, 3 und 3.
plan-four-pegs-ask = Gilt das Argument für die untere Schranke noch?
plan-four-pegs-expect =
    Nein. Wenn die { largest } { piece } bewegt wird, können die anderen { pieces } auf zwei Stapel verteilt sein. Die Zugzahlen sind 1, 3, 5, 9,
    13 und 17.

plan-graph = Alle Stellungen im Graphen
plan-graph-do = Spielen Sie den Film ab. Suchen Sie dann gemeinsam den Start und das Ziel im Graphen.
plan-graph-ask = Warum gibt es drei Kopien des kleineren Graphen?
plan-graph-expect =
    Die { largest } { piece } kann an drei Plätzen liegen, und die anderen { pieces } lassen sich jedes Mal so bewegen, als wäre sie nicht da.

plan-iterative = Spielen, ohne nachzudenken
plan-iterative-do = Die Paare bauen die Stellung auf und spielen nach den beiden Regeln weiter. Dann machen sie dasselbe mit der Stellung auf dem Arbeitsblatt.
plan-iterative-ask = Wie lautet Zug 6?
plan-iterative-expect =
    Die zweit{ smallest } { piece } kommt von { $c } nach { $b }. Kein anderer Zug ist erlaubt, wenn die { smallest } { piece } liegen bleiben muss.

plan-gray-code = Binär zählen
plan-gray-code-do =
    Zählen Sie gemeinsam binär von 0 bis 7. Dann spielen die Paare mit drei { pieces } und füllen die Tabelle aus. Die letzte Zeile der Tabelle
    ist ein Gray-Code, bei dem sich in jedem Schritt nur eine Ziffer ändert.
plan-gray-code-ask = Welche { piece } wird in jedem Zug bewegt, dessen Binärzahl auf 1 endet?
plan-gray-code-expect = Es ist die { smallest } { piece }. Die Stelle der letzten 1 nennt immer die { piece }.

plan-doctor = Die Züge des Doktors berechnen
plan-doctor-do = Die Klasse hat 7 und 15 gefunden. { $level ->
    [primary] Die Kinder setzen die Tabelle fort, so weit sie können. Vervollständigen Sie die Tabelle gemeinsam an der Tafel und zeigen Sie erst dann die zweite Folie.
   *[other] Die Lernenden setzen die Tabelle selbstständig bis zu zehn Platten fort. Zeigen Sie die zweite Folie erst, wenn sie ein Ergebnis haben.
}
plan-doctor-ask = Wie viele Züge erlaubt der Spielzeugmacher?
plan-doctor-expect = Er erlaubt { $ten } Züge. Wer 960 herausbekommt, hat vergessen, jeweils 1 zu addieren.

plan-counter = Dem Doktor zusehen
plan-counter-do = Spielen Sie den Film ab.
plan-counter-ask = In welchem Zug wird die größte Platte bewegt?
plan-counter-expect = Sie wird in Zug 512 bewegt, genau in der Mitte des Spiels.

plan-circling = Jede Platte verfolgen
plan-circling-do = Eine Person versetzt vier Platten, und die andere notiert, wo jede Platte landet.
plan-circling-ask = Kehrt eine Platte jemals um?
plan-circling-expect = Nein. Jede Platte kreist immer in dieselbe Richtung, und die nächstgrößere Platte kreist andersherum.

plan-timetable = Jede Platte finden
plan-timetable-do = Lesen Sie den Fahrplan gemeinsam und gehen Sie das Beispiel auf der Folie durch. Dann füllen die Lernenden ihre Tabellen aus.
plan-timetable-ask = Platte 3 wird in Zug 4 zum ersten Mal bewegt. Wann ist sie wieder an der Reihe?
plan-timetable-expect = Sie wird in Zug 12 bewegt und danach in Zug 20.

plan-easy-deal = Eine leichte Auslage lösen
plan-easy-deal-do =
    Jedes Paar legt diese vier Karten aus und versucht, eine Sequenz zu bilden. Klicken Sie dann durch die Lösung. Wer fertig ist, probiert
    die Auslage auf dem Arbeitsblatt.
plan-easy-deal-ask = Welche Karte gehört an die Spitze der Sequenz? Was ist der nächsten Karte im Weg?
plan-easy-deal-expect = Die 5 liegt schon an der Spitze. Die 2 muss weg, damit die 4 unter die 5 kann. Man braucht 5 Züge.

plan-strategy = Eine Strategie finden
plan-strategy-do =
    Besprechen Sie die Stellung auf der Folie. Dann wenden die Lernenden die Strategie auf die Stellung auf dem Arbeitsblatt an und schreiben
    sie in eigenen Worten auf.
plan-strategy-ask = Welche Karte muss als nächste in die Sequenz, und welche Karten sind ihr im Weg?
plan-strategy-expect = Als Nächstes kommt die 9. Unter ihr liegen die 6, die 5 und die 3.

plan-book = Die Auslage aus dem Buch spielen
plan-book-do =
    Jedes Paar legt die neun Karten aus und versucht, die 10, die 9 und die 8 an ihren Platz zu bringen. Zeigen Sie die zweite Folie zum
    Schluss.
plan-book-ask = Welche Karte müsst ihr zuerst an ihren Platz bringen, und was braucht ihr dafür?
plan-book-expect = Zuerst kommt die 10, und sie braucht eine leere Spalte. Für die ganze Auslage braucht man { $count } Züge.

plan-book-end = Die Auslage aus dem Buch zu Ende spielen
plan-book-end-do = Die Paare legen die Stellung vom Arbeitsblatt aus und spielen bis zum Ende weiter.
plan-book-end-ask = Was ist das Besondere an der letzten Etappe?
plan-book-end-expect =
    Die 6, die 5, die 4 und die 3 liegen geordnet, und die 2 ist frei. Man braucht 31 Züge, wie bei einem Turm von Hanoi mit fünf { disc }n.

plan-winnable = Begründen, warum jede Auslage aufgeht
plan-winnable-do = Spielen Sie die Begründung mit drei Karten auf einem Tisch durch. Dann schreiben die Lernenden sie Teil für Teil auf.
plan-winnable-ask = Wenn ihr mit zwei Karten immer gewinnen könnt, wie hilft euch das bei drei Karten?
plan-winnable-expect =
    Man kann die beiden niedrigeren Karten sammeln, wo man will. Dadurch wird die höchste Karte frei, und danach kommen die beiden Karten unter sie.

plan-challenge = Die Knobelaufgabe lösen
plan-challenge-do = Die Paare bauen diese Stellung auf und suchen den kürzesten Weg.
plan-challenge-ask = Was muss geschehen, bevor ihr die { largest } { piece } bewegen könnt?
plan-challenge-expect = Zuerst muss jede { piece } weg, die ihr im Weg ist. Die Mindestzahl an Zügen steht in den Notizen der Folie.

plan-investigate = Eine Forscheraufgabe bearbeiten
plan-investigate-do =
    Die Aufgabe auf der Folie ist die letzte Aufgabe des Erweiterungsblatts, aber alle bearbeiten sie in Gruppen. In den Lösungen zu diesem
    Blatt steht, was die Gruppen finden können.
plan-investigate-ask = Was ist der kleinste Fall, den ihr ausprobieren könnt?
plan-investigate-expect = Achten Sie auf eine Tabelle mit Ergebnissen, eine Vermutung und deren Überprüfung. Eine vollständige Lösung ist nicht nötig.

plan-sum-up = Sicherung
plan-sum-up-do = Stellen Sie die folgende Frage, bevor Sie die Folie zeigen.
plan-sum-up-ask = Was würdet ihr jemandem erzählen, der heute gefehlt hat?
plan-sum-up-expect = Die Lernenden sollten die Punkte der Folie in eigenen Worten nennen.

plan-every-deal = Mit dem Ergebnis schließen
plan-every-deal-do = Lassen Sie abstimmen und zeigen Sie dann die Folie.
plan-every-deal-ask = Können wir die Karten immer ordnen, egal wie sie am Anfang gemischt sind?
plan-every-deal-expect = Ja, das geht immer. Nur die Anzahl der Züge ändert sich.

plan-ticket = Exit-Ticket
plan-ticket-do = Alle beantworten die beiden Fragen in Einzelarbeit und geben den Zettel beim Hinausgehen ab.

plan-recap = Rückblick
plan-recap-do = Teilen Sie das Material und die Arbeitsblätter wieder aus. Lassen Sie ein Paar der Klasse das Spiel vorführen.
plan-recap-ask = Was haben wir beim letzten Mal herausgefunden?
plan-recap-expect = Die Lernenden sollten die Punkte der zweiten Folie nennen.

## Die Ergebnisse einer Stunde für ihre letzte Folie und die Fragen des Exit-Tickets.

found-first-rules = Wir bewegen immer nur eine { piece }.
found-our-results = Für drei { pieces } brauchen wir 7 Züge, für vier { pieces } 15 Züge.
found-secret = Versetze { de-den } klein{ de-en } { tower }, dann die { largest } { piece }, dann wieder { de-den } klein{ de-en } { tower }.
found-play = { CAPITAL(de-ein) } { tower } aus drei { pieces } lässt sich in 7 Zügen versetzen.
found-conjecture = Zu 1, 3 und 7 passen mehrere Regeln, also müssen wir sie prüfen.
found-test = Die Regel „verdoppeln und 1 addieren“ hat unsere Probe bestanden.
found-key-idea = Man versetzt zweimal { de-den } kleiner{ de-en } { tower } und einmal die { largest } { piece }.
found-formula = Für \(n\) { pieces } braucht man \(2^n - 1\) Züge.
found-cases = Eine rekursive Funktion braucht einen Basisfall und einen Rekursionsfall.
found-stack = Der Aufrufstapel enthält die begonnenen, noch nicht beendeten Aufrufe.
found-induction = Die Induktion beweist: Für \(n\) { pieces } braucht man \(2^n - 1\) Züge.
found-binary = Die Binärziffern der Zugnummer verraten, wo jede { piece } liegt.
found-neighbours = Muss jeder Zug { on } { $b } beginnen oder enden, braucht man von { $a } nach { $c } \(3^n - 1\) Züge.
found-iterative = Die { smallest } { piece } rückt in jedem zweiten Zug weiter, immer in dieselbe Richtung.
found-graph = Die Stellungen ergeben ein Bild wie das Sierpiński-Dreieck.
found-doctor = Für seine zehn Platten braucht der Doktor { $ten } Züge.
found-circling = Jede Platte kreist immer in dieselbe Richtung.
found-easy-deal = Wenn du gewinnen willst, denke zuerst an die höchste Karte.
found-strategy = Beginne mit der höchsten Karte. Sammle störende Karten in der Hilfsspalte.

ticket-title = { $title }: Exit-Ticket
ticket-heading = Bevor du gehst
ticket-may-it-go = { $game ->
    [patience] Darfst du die 6 unter die 4 legen? Begründe.
   *[other] Darfst du { piece } 3 auf { piece } 2 legen? Begründe.
}
ticket-may-it-go-answer = { $game ->
    [patience] Nein. Eine Karte darf nur unter einer höheren Karte liegen.
   *[other] Nein. Eine größere { piece } darf nie auf einer kleineren { piece } liegen.
}
ticket-where-may-it-go = Welche { piece } darfst du { on } jed{ de-en } { peg } legen, egal was dort schon liegt? Begründe.
ticket-where-may-it-go-answer = Das ist die { smallest } { piece }, denn es gibt keine { smaller } { piece }, die ihr im Weg sein könnte.
ticket-fewest = Wie viele Züge brauchst du mindestens für { de-einen } { tower } aus drei { pieces }? Welche { piece } bewegst du nur einmal?
ticket-fewest-answer = Man braucht 7 Züge. Die { largest } { piece } wird nur einmal bewegt.
ticket-conjecture = Schreibe deine Regel auf. Was sagt sie für { de-einen } { tower } aus fünf { pieces } voraus?
ticket-conjecture-answer =
    Richtig ist jede Regel, die zu 1, 3 und 7 passt. „Verdoppeln und 1 addieren“ ergibt 31, und „plus 2, 4, 6, 8“ ergibt 21.
ticket-where =
    Du bringst { de-einen } { tower } von { $a } nach { $c } und bewegst gleich die { largest } { piece }. Wo liegen alle anderen { pieces }?
    Begründe.
ticket-where-answer = Sie liegen alle { on } { $b }. Überall sonst wären sie der { largest }n { piece } im Weg.
ticket-next =
    Für { de-einen } { tower } aus sechs { pieces } braucht man 63 Züge. Wie viele Züge braucht man für sieben { pieces }? Schreibe deine Rechnung auf.
ticket-next-answer = Man braucht 63 + 1 + 63 = 127 Züge.
ticket-formula = Schreibe die Formel für die Mindestzahl an Zügen auf und wende sie auf { de-einen } { tower } aus neun { pieces } an.
ticket-formula-answer = Die Formel lautet \(2^n - 1\), und es ist \(2^9 - 1 = 511\).
ticket-base-case = Was ist der Basisfall unserer Funktion? Was würde ohne ihn geschehen?
ticket-base-case-answer =
    Der Basisfall ist \(n = 1\): Die Funktion gibt einen Zug aus und ruft sich nicht auf. (Auf dem Erweiterungsblatt ist er \(n = 0\).)
    Ohne ihn gingen die Aufrufe weiter, bis der Aufrufstapel voll wäre.
ticket-stack = Die Funktion versetzt fünf { pieces } und gibt gerade den allerersten Zug aus. Wie viele Aufrufe liegen auf dem Aufrufstapel? Begründe.
ticket-stack-answer = Es sind fünf Aufrufe: je einer für 5, 4, 3, 2 und 1 { piece }. Keiner davon ist beendet.
ticket-recurrence =
    Für { de-einen } { tower } braucht man 8191 Züge. Wie viele Züge sind es mit einer { piece } mehr, wie viele mit einer { piece } weniger?
ticket-recurrence-answer = Mit einer { piece } mehr sind es 2 · 8191 + 1 = 16 383 Züge, mit einer { piece } weniger (8191 − 1) : 2 = 4095 Züge.
ticket-geometric = Für eine Folge gilt \(w_(n+1) = 3w_n + 4\). Welche Zahl kannst du zu jedem Folgenglied addieren, damit eine geometrische Folge entsteht?
ticket-geometric-answer = Man addiert 2, denn \(w_(n+1) + 2 = 3(w_n + 2)\).
ticket-induction = Welche zwei Dinge muss ein Beweis durch vollständige Induktion zeigen?
ticket-induction-answer =
    Er muss zeigen, dass die Behauptung im ersten Fall gilt und dass sie für \(k + 1\) gilt, wenn sie für \(k\) gilt.
ticket-binary = Als Binärzahl ist 96 gleich 1100000. Welche { piece } wird in Zug 96 bewegt, von der { smallest }n { piece } an gezählt? Begründe.
ticket-binary-answer = Es ist die sechst{ smallest } { piece }, denn die letzte 1 steht an der sechsten Stelle von rechts.
ticket-neighbours =
    Wenn jeder Zug { on } { $b } beginnen oder enden muss, braucht man 80 Züge, um vier { pieces } von { $a } nach { $c } zu bringen. Wie viele
    Züge braucht man für fünf { pieces }? Schreibe deine Rechnung auf.
ticket-neighbours-answer = Man braucht 3 · 80 + 2 = 242 Züge.
ticket-iterative = Welche { piece } wird in einer kürzesten Lösung in Zug 99 bewegt? Begründe.
ticket-iterative-answer = Es ist die { smallest } { piece }, denn sie wird in jedem Zug mit ungerader Nummer bewegt.
ticket-graph = Mit sieben { pieces } gibt es 2187 Stellungen. Wie viele Stellungen gibt es mit acht { pieces }? Begründe.
ticket-graph-answer = Es gibt 3 · 2187 = 6561 Stellungen, denn die neue { piece } kann an drei Plätzen liegen.
ticket-doctor = Der Spielzeugmacher legt eine elfte Platte dazu. Wie viele Züge muss er jetzt erlauben? Schreibe deine Rechnung auf.
ticket-doctor-answer = Er muss 2 · { $ten } + 1 = 2047 Züge erlauben.
ticket-circling = Platte 5 kreist in Richtung { $a } → { $b } → { $c } → { $a }. In welche Richtung kreist Platte 3? Begründe.
ticket-circling-answer = Platte 3 kreist in dieselbe Richtung. Platte 4 kreist entgegengesetzt zu beiden.
ticket-first-card = Welche Karte musst du zuerst an ihren Platz bringen, um zu gewinnen? Wohin muss sie?
ticket-first-card-answer = Zuerst kommt die höchste Karte, und sie muss an der Spitze einer Spalte liegen.
ticket-winnable = Jemand behauptet, dass manche Auslagen nicht aufgehen. Was antwortest du?
ticket-winnable-answer =
    Jede Auslage geht auf. Man räumt die niedrigeren Karten aus dem Weg, legt die höchste Karte an ihren Platz und macht mit den übrigen
    Karten dasselbe.

## Der Vortrag. Vor jeder Aussage steht ein Punkt. $level ist die Stufe, $f der Name der Zugzahl, $a, $b und $c sind die Stäbe.
## $eight und $ten sind die Züge für acht und für zehn Scheiben.

talk-move = { $number }. { $game ->
    [patience] Die { $piece }: { $from } → { $to }
   *[other] { $from } → { $to }
}
talk-picture = Bild { $number }
talk-step-time = Diese Phase dauert { $count } { $count ->
    [one] Minute
   *[other] Minuten
}.
talk-step-ask = Frage: { $ask } Erwartung: { $expect }
talk-step-next = Zur nächsten Phase gibt es keine Folie. { $directions }
talk-cover-notes =
    Wenn eine Folie eine Frage stellt, lassen Sie der Klasse Zeit, bevor Sie klicken. Jedes Paar braucht { $game ->
        [patience] die Karten 2 bis 10 einer Farbe
       *[other] den Bastelbogen oder vier verschieden große Dinge, die sich stapeln lassen
    }.
talk-film-notes = Der Film startet in der Bildschirmpräsentation von selbst und beginnt dann von vorn. Lassen Sie ihn einmal ohne Kommentar laufen.

talk-film-key-idea-title = Die Kernidee im Film

talk-film-recursion-title = Ein Aufruf nach dem anderen

talk-film-doubling-title = So verdoppeln sich die Züge

talk-film-growth-title = Das sprengt jedes Diagramm

talk-film-binary-title = Binäres Zählen löst das Spiel

talk-film-graph-title = Eine Landkarte aller Stellungen

talk-film-counter-title = Der Doktor spielt

talk-tale-title = { $game ->
   *[towers] Der goldene Turm
    [trilogic] Das Spiel des Spielzeugmachers
    [patience] Ein Durcheinander von Karten
}
talk-tale = { $game ->
   *[towers] • Vor langer Zeit hatten Priester einen Turm aus goldenen { disc }n. • Sie mussten ihn versetzen. • Kannst du ihnen helfen?
    [trilogic] • Der Spielzeugmacher hält den Doktor gefangen. • Um freizukommen, muss der Doktor diese Pyramide versetzen. • Kannst du ihm helfen?
    [patience] • Diese Karten liegen durcheinander. • Wir wollen sie in einer Spalte ordnen. • Schaffst du das?
}

talk-first-rules-title = { $game ->
    [patience] Niedrige Karten kommen unter hohe Karten
   *[other] Groß darf nie auf Klein
}
talk-first-rules = { $game ->
    [patience] Bewege immer nur eine Karte, und zwar die unterste Karte einer Spalte.
   *[other] Bewege immer nur eine { piece }.
}

talk-quiz-title = Daumen hoch oder Daumen runter?
talk-quiz = Welche Züge sind erlaubt?
talk-quiz-notes = Lassen Sie der Reihe nach über jedes Bild abstimmen. Bitten Sie ein Kind um eine Begründung, bevor Sie klicken.

talk-quiz-answer-title = Hattest du recht?
talk-quiz-answer = {""}
talk-quiz-answer-notes = Bild 1 zeigt, dass eine { piece } auch { de-onto } eine viel { de-larger } { piece } darf. Es muss nicht die nächst{ de-larger } sein.

talk-your-turn-title = Du bist dran
talk-your-turn = { $game ->
    [patience] • Das ist ein neues Spiel. Diese Karten sind geordnet. • Bringe sie alle nach { $c }.
   *[other] • Bringe { de-den } { tower } nach { $c }.
} • Zähle deine Züge. • Schaffst du es mit weniger Zügen?

talk-our-results-title = Unsere Rekorde
talk-our-results = Was fällt dir auf?

talk-stuck-title = Die { largest } { piece } steckt fest
talk-stuck = • Was ist ihr im Weg? • Wohin kannst du diese { pieces } legen?

talk-secret-title = Der Trick hat drei Schritte
talk-secret = {""}
talk-secret-notes =
    Sprechen Sie die Schritte im Chor: klein{ de-er } { tower }, { largest } { piece }, klein{ de-er } { tower }. Lag der Rekord der Klasse für
    vier { pieces } über 15 Zügen, lassen Sie es jetzt ein Paar noch einmal versuchen.

talk-best-way-title = Drei { pieces }, Zug um Zug
talk-best-way = {""}
talk-best-way-notes =
    Halten Sie nach Zug 3 an und fragen Sie, was die Klasse sieht. { CAPITAL(de-der) } kleine { tower } ist versetzt, und die { largest } { piece } ist frei.

talk-story-title = { $game ->
   *[towers] Ein Knobelspiel von 1883
    [trilogic] Gegen den Spielzeugmacher
    [patience] Ein Kartenspiel von 1909
}
talk-story = { $game ->
   *[towers]
        • Der Mathematiker Édouard Lucas verkaufte es als Spielzeug mit acht { disc }n.
        • Der ganze Turm muss auf einen anderen Stab.
        • Das sieht leicht aus. Wie lange dauert es?
    [trilogic]
        • In „Doctor Who“ (1966) zwingt der Spielzeugmacher den Doktor zu diesem Spiel.
        • Die Pyramide muss in eine andere Ecke.
        • Jeder Zug wird gezählt, und keiner darf zu viel sein.
    [patience]
        • Mische die Karten 2 bis 10 einer Farbe und lege drei Dreierreihen.
        • Das Ziel ist eine Sequenz: eine geordnete Spalte mit der 10 an der Spitze.
        • Ist das Glück oder Können?
}
talk-story-notes = { $game ->
   *[towers] Lucas veröffentlichte das Spiel unter dem Namen „N. Claus de Siam“, einem Anagramm von „Lucas d’Amiens“.
    [trilogic] Die Geschichte heißt „The Celestial Toymaker“. Gespielt werden Lucas’ Türme von Hanoi von 1883, mit einer zerschnittenen Pyramide als Turm.
    [patience] Das Bild zeigt die Auslage, die in „A New Book of Patience Games“ vorgeführt wird. Wir beginnen mit weniger Karten.
}

talk-rules-title = Zwei Regeln
talk-rules = • { rule-one } • { rule-two }
talk-rules-notes =
    Eine { piece } muss nicht { de-onto } die nächst{ de-larger } { piece } gelegt werden, und { on } { de-einen } leer{ de-en } { peg } darf jede { piece }.

talk-try-title = Probiere es aus
talk-try = { $game ->
    [patience] • Das ist ein neues Spiel. Diese Karten bilden schon eine Sequenz. • Bringe sie von { $a } nach { $c }.
   *[other] • Bringe dies{ de-en } { tower } von { $a } nach { $c }.
} • Zähle deine Züge. • Mit wie wenigen Zügen schaffst du es?
talk-try-notes = Ein Paar, das nicht weiterkommt, kann mit zwei { pieces } beginnen.

talk-two-title = Zwei { pieces } brauchen 3 Züge
talk-two = {""}
talk-two-notes = Fragen Sie, warum zwei Züge nicht reichen: Die { smallest } { piece } muss einmal Platz machen und einmal zurückkommen.

talk-three-title = Drei { pieces } brauchen 7 Züge
talk-three = Achte darauf, wann die { largest } { piece } bewegt wird.
talk-three-notes =
    Halten Sie nach Zug 3 an. Mit den beiden { smallest }n { pieces } wurde gerade das kleinere Spiel gelöst, und die Züge 5 bis 7 wiederholen es.

talk-table-title = Wie geht es weiter?
talk-table = • Finde eine Regel, die zu diesen Zahlen passt. • Was sagt deine Regel für vier { pieces } voraus?
talk-table-notes = Eine Vermutung ist eine Annahme, die zu den bisherigen Ergebnissen passt.

talk-rivals-title = Zwei Regeln passen. Welche stimmt?
talk-rivals = Wie können wir das herausfinden?
talk-rival-gaps = Plus 2, 4, 6 …
talk-rival-doubling = Mal 2, plus 1

talk-pattern-title = Verdoppeln und 1 addieren
talk-pattern = • 2 · 7 + 1 = 15 und 2 · 15 + 1 = 31. • Aber ein Muster kann abbrechen. Warum geht dieses Muster weiter?
talk-pattern-notes = Einige haben bemerkt, dass sich die Abstände verdoppeln: 2, 4, 8, 16. Das ist dasselbe Muster. Bisher ist es nur eine Vermutung.

talk-largest-title = Wann kommt die { largest } { piece } ans Ziel?
talk-largest =
    • Die { largest } { piece } muss von { $a } nach { $c }.
    • Wo müssen dann alle anderen { pieces } liegen?
    • Wie viele Züge brauchst du, um sie dorthin zu bringen?
talk-largest-notes =
    { CAPITAL(on) } { $a } würden die anderen { pieces } die { largest } { piece } blockieren, und { on } { $c } würden sie ihr Ziel belegen.

talk-idea-title = Die Kernidee: zweimal das kleinere Spiel
talk-idea = {""}
talk-idea-notes =
    Führen Sie es vor und halten Sie dabei die drei { smallest }n { pieces } in einer Hand. Sie zugleich anzuheben ist verboten, steht aber
    für sieben Züge, die wir schon kennen. Nichts daran hängt von der Zahl Vier ab.

talk-doubling-title = Verdoppeln und 1 addieren
talk-doubling = Jedes Kästchen ist ein Zug.
talk-doubling-notes =
    Das dunkle Kästchen ist der Zug der { largest }n { piece }. Fragen Sie, wie der nächste Balken aussieht: 15, dann 1, dann 15,
    zusammen 31.

talk-first-move-title = Ein Tipp für den ersten Zug
talk-first-move = Zähle die { pieces }, bevor du anfängst.
talk-first-move-odd = Ist die Zahl ungerade, ziehe zuerst nach { $c }.
talk-first-move-even = Ist die Zahl gerade, ziehe zuerst nach { $b }.
talk-first-move-notes = Beginnt man andersherum, wächst { de-der } { tower } am falschen Platz.

talk-add-one-title = Findest du eine Formel?
talk-add-one = Addiere 1 zu jeder Anzahl der Züge. Was fällt dir auf?

talk-formula-title = Eine Formel: \(2^n - 1\)
talk-formula = • Addiere überall 1, dann verdoppeln sich die Zahlen einfach. • Für \(n\) { pieces } braucht man also \(2^n - 1\) Züge.
talk-one-more = Plus 1
talk-formula-notes =
    Die Zahlen verdoppeln sich aus diesem Grund: Auf die Anzahl \(m\) folgt die Anzahl \(2m + 1\), und 1 mehr ist \(2(m + 1)\).

talk-recurrence-title = Die Rekursionsgleichung
talk-recurrence = • Sei \({ $f }_n\) die Mindestzahl an Zügen für \(n\) { pieces }. { $level ->
    [sequences] • Bei \(n + 1\) { pieces } räumt man \(n\) { pieces } beiseite, bewegt die { largest } { piece } und holt die \(n\) { pieces } nach.
   *[other] • Die drei Schritte sind ein möglicher Weg, liefern also eine obere Schranke.
}
talk-recurrence-working = • \({ $f }_1 = 1\) { $level ->
    [sequences] • \({ $f }_(n+1) = 2{ $f }_n + 1\) • \(1, 3, 7, 15, ...\)
   *[other] • \({ $f }_n <= 2{ $f }_(n-1) + 1\)
}
talk-recurrence-notes = Ordnen Sie jeden Summanden einem der drei Schritte zu.

talk-base-case-title = Der Basisfall
talk-base-case = • Der Basisfall ist ein so kleines Problem, dass wir es direkt lösen. • Für eine einzige { piece } genügt ein Zug.

talk-recursive-case-title = Der Rekursionsfall
talk-recursive-case =
    • Sonst nutzen wir dasselbe Verfahren für weniger { pieces }. • Bringe \(n - 1\) { pieces } zur Ablage.
    • Bewege die { largest } { piece }. • Bringe die \(n - 1\) { pieces } zum Ziel.
talk-recursive-case-notes =
    Eine Funktion, die sich selbst aufruft, heißt rekursiv. Jeder Aufruf hat eine { piece } weniger, also wird der Basisfall schließlich erreicht.

talk-code-title = Die Idee als Funktion
talk-code = Wo steht der Basisfall? Wo steht der Rekursionsfall?
talk-code-notes =
    Ordnen Sie die beiden Aufrufe und die Zeile dazwischen den drei Schritten zu. Die Namen der { pegs } sind Rollen,
    die jeder Aufruf neu verteilt.

talk-stack-title = Der Aufrufstapel
talk-stack =
    • Ein Aufruf wartet, bis sein Unteraufruf beendet ist. • Die offenen Aufrufe bilden einen Stapel. Der neueste Aufruf liegt oben.

talk-stack-later-title = Ein Aufruf endet
talk-stack-later = Der oberste Aufruf hat den Stapel verlassen, und der Aufruf, der auf ihn gewartet hat, läuft weiter.
talk-stack-later-notes =
    Fragen Sie, was der Aufrufstapel bei Zug 3 enthält. Es sind wieder drei Aufrufe, denn der Aufruf für zwei { pieces } startet seinen zweiten
    Unteraufruf. Bei Zug 4 ist es nur ein Aufruf.

talk-tree-title = Die Aufrufe bilden einen Baum
talk-tree = Jeder Aufruf macht einen Zug. Lies die Züge von links nach rechts.
talk-tree-notes =
    Die Ebenen enthalten 1, 2 und 4 Züge, zusammen 7. Folgen Sie dem Pfad von oben zu einem Kasten: Diese Aufrufe liegen in dem Moment
    auf dem Aufrufstapel.

talk-bound-title = Kürzer geht es nicht
talk-bound =
    • Beim ersten Zug der { largest }n { piece } liegen alle anderen { pieces } { on } { de-dem } dritten { peg }. Das kostet mindestens \(T_(n-1)\) Züge.
    • Nach ihrem letzten Zug folgen ihr die anderen { pieces }: wieder mindestens \(T_(n-1)\) Züge.
    • Also ist \(T_n = 2T_(n-1) + 1\).
talk-bound-notes =
    Diese untere Schranke gilt für jede Lösung, auch wenn sie Umwege macht. Zusammen mit der oberen Schranke der vorigen Folie ergibt sich
    die Gleichheit.

talk-induction-title = Vollständige Induktion
talk-induction =
    • Anfang: \({ $f }_1 = 1 = 2^1 - 1\). • Schritt: Es gelte \({ $f }_k = 2^k - 1\). Berechne \({ $f }_(k+1)\). • Die Formel gilt für 1
    und überträgt sich von \(k\) auf \(k + 1\). Also gilt sie für alle \(n >= 1\).
talk-induction-working = • \({ $f }_(k+1) = 2{ $f }_k + 1\) • \(= 2(2^k - 1) + 1\) • \(= 2^(k+1) - 1\)
talk-induction-notes = Zeigen Sie der Reihe nach auf jede Zeile.

talk-binary-rule-title = Die Stellung nach Zug 11
talk-binary-rule =
    • Diese vier { pieces } wandern von { $a } nach { $c }.
    • 11 ist binär 1011. Jede { piece } hat eine Ziffer, die { largest } { piece } die erste.
    • Wie ergeben die Ziffern diese Stellung?
talk-binary-rule-notes =
    Zug 8 hat die { largest } { piece } nach { $c } gebracht. Seitdem folgen ihr die anderen { pieces } von { $b } aus.

talk-binary-example-title = Lies die Ziffern von links
talk-binary-example =
    • Bei 0 liegt eine { piece } an ihrem Start. Die nächste { piece } wandert von dort zur Ablage. • Bei 1 liegt sie an ihrem Ziel. Die
    nächste { piece } wandert von der Ablage dorthin.
talk-binary-example-notes =
    Der Weg der { largest }n { piece } führt von { $a } nach { $c }, und ihre Ziffer ist 1. Sie liegt also { on } { $c }, und der Weg der nächsten
    { piece } führt von der Ablage { $b } nach { $c }. Deren Ziffer ist 0, also liegt sie noch { on } { $b }, und der Weg der folgenden
    { piece } führt von { $b } nach { $a }.

talk-neighbours-title = Immer über die Mitte
talk-neighbours =
    • Jetzt darf keine { piece } direkt zwischen { $a } und { $c } wechseln. • Sei \(a_n\) die Mindestzahl an Zügen für { de-einen }
    { tower } von { $a } nach { $c }. • Wie kommt die { largest } { piece } dorthin?

talk-neighbours-answer-title = Fünf Etappen: \(a_n = 3a_(n-1) + 2\)
talk-neighbours-answer = {""}
talk-neighbours-answer-notes =
    Jede Etappe ist erzwungen, also ist das auch eine untere Schranke. Addiert man 1, entsteht eine geometrische Folge mit dem Quotienten 3,
    also ist \(a_n = 3^n - 1\).

talk-one-way-title = Nur in eine Richtung
talk-one-way =
    • Jetzt sind nur Züge in Richtung { $a } → { $b } → { $c } → { $a } erlaubt. • Sei \(q_n\) die Mindestzahl an Zügen, die { de-einen }
    { tower } einen Schritt weiterbringen. • Sei \(r_n\) die Mindestzahl für zwei Schritte.

talk-one-step-title = Ein Schritt: \(q_n = 2r_(n-1) + 1\)
talk-one-step = {""}
talk-one-step-notes =
    { CAPITAL(de-der) } kleinere { tower } muss nach { $c } ausweichen, und das sind zwei Schritte im Kreis. Von { $c } nach { $b } sind es
    ebenfalls zwei Schritte.

talk-two-steps-title = Zwei Schritte: \(r_n = 2r_(n-1) + q_(n-1) + 2\)
talk-two-steps = {""}
talk-two-steps-notes =
    Die mittlere Etappe ist nur ein Schritt im Kreis, von { $c } nach { $a }. Die Zugzahlen sind 1, 5, 15 und 43 für einen Schritt und 2, 7,
    21 und 59 für zwei Schritte.

talk-four-pegs-title = Vier { pegs }: erst einige { pieces } parken
talk-four-pegs = Sei \(T_(n,p)\) die Mindestzahl an Zügen für \(n\) { pieces } und \(p\) { pegs }. Für welches \(k\) ist die Summe am kleinsten?

talk-geometric-title = Eine versteckte geometrische Folge
talk-geometric = Sei \(v_n = u_n + 1\), also \(v_1 = 2\).
talk-geometric-working = • \(v_(n+1) = 2u_n + 2 = 2v_n\) • \(v_n = 2^n\) • \(u_n = 2^n - 1\)
talk-geometric-notes =
    Warum plus 1? Die Regel „verdoppeln und 1 addieren“ hat den Fixpunkt −1, und \(v\) misst den Abstand dazu. Derselbe
    Trick löst jede Rekursion der Form \(u_(n+1) = au_n + b\) mit \(a != 1\).

talk-iterative-title = Zwei Regeln führen zum Ziel
talk-iterative =
    • In den ungeraden Zügen wandert die { smallest } { piece } { $a } → { $b } → { $c } → { $a }.
    • In den geraden Zügen bleibt sie liegen. Dann ist nur ein Zug möglich.
    • Das war Zug 5. Wie lautet Zug 6?
talk-iterative-notes =
    Damit das Spiel { on } { $c } endet, wandert die { smallest } { piece } bei einer geraden Anzahl von { pieces } über { $a }, { $b }, { $c } und
    bei einer ungeraden Anzahl über { $a }, { $c }, { $b }.

talk-sierpinski-title = Das Sierpiński-Dreieck
talk-sierpinski =
    • Jeder Knoten ist eine Stellung, jede Linie ein Zug.
    • Die beste Lösung führt an einer Seite entlang.
    • Siehst du drei Kopien eines kleineren Bildes? Warum sind es drei?
talk-sierpinski-notes =
    Eine Beschriftung gibt an, wo die { pieces } liegen, beginnend mit der { largest }n { piece }. Mit jeder weiteren { piece } besteht das Bild aus drei
    Kopien des vorigen Bildes und kommt Sierpińskis Fraktal immer näher.

talk-timetable-title = Jede Platte hat ihren Fahrplan
talk-timetable =
    • Nach Zug 100 wurde Platte 4 sechsmal bewegt, denn 100 : 16 = 6,25. • Das sind zwei Runden, also liegt Platte 4 wieder in { $a }.
talk-timetable-first = Erster Zug
talk-timetable-every = Danach im Abstand
talk-timetable-notes = Prüfen Sie das Beispiel: Platte 4 wurde in den Zügen 8, 24, 40, 56, 72 und 88 bewegt.

talk-strategy-title = Eine Strategie für jede Auslage
talk-strategy =
    • Suche die höchste Karte, die noch falsch liegt.
    • Sammle die Karten, die ihr im Weg sind, in der Hilfsspalte.
    • Lege die Karte um und wiederhole das.
talk-strategy-notes =
    Die Hilfsspalte ist die Spalte, die weder Start noch Ziel der Karte ist. Hier ist es { $c }. Die Karten dort zu sammeln ist
    dasselbe Spiel mit weniger Karten.

talk-winnable-title = Warum geht jede Auslage auf?
talk-winnable =
    • Jede Karte darf unter die höchste Karte.
    • Also können wir die niedrigeren Karten wegräumen und die höchste Karte in eine leere Spalte legen.
    • Dann ist eine Karte weniger zu ordnen.
talk-winnable-notes =
    Das ist vollständige Induktion: Eine Karte ist schon eine Sequenz, und jeder Schritt stützt sich nur auf Spiele mit weniger Karten. Im Bild
    wurde Spalte { $b } gerade für die 10 geräumt.

talk-every-deal-title = { $level ->
    [primary] Du kannst immer gewinnen
   *[other] Jede Auslage geht auf
}
talk-every-deal = { $level ->
    [primary] Egal wie die Karten gemischt sind: Du kannst sie immer ordnen.
   *[other] • Die neun Karten lassen sich auf { $deals } Arten auslegen. • Ein Computer hat jede dieser Auslagen gelöst.
}
talk-every-deal-notes =
    Der Grund ist, dass man die niedrigeren Karten immer so sammeln kann, dass sie der höchsten Karte nicht im Weg sind. Manche Auslagen
    brauchen nur 6 Züge, die schwersten 350.

talk-easy-deal-title = Eine leichte Auslage
talk-easy-deal = • Lege diese vier Karten aus. • Ordne sie in einer Spalte. • Wie viele Züge brauchst du?

talk-easy-deal-answer-title = So kannst du gewinnen
talk-easy-deal-answer = {""}
talk-easy-deal-answer-notes = In der Präsentation macht jeder Klick einen Zug. Lassen Sie die Klasse jeden Zug ansagen, bevor Sie klicken.

talk-growth-title = So schnell wächst es
talk-growth =
    • Jede weitere { piece } verdoppelt die Züge ungefähr. • Für 10 { pieces } braucht man { $ten } Züge. • Für 20 { pieces } sind es über
    eine Million Züge.
talk-growth-notes = Das ist exponentielles Wachstum: Mit zehn { pieces } mehr braucht man etwa tausendmal so viele Züge.

talk-legend-title = Das Ende der Welt?
talk-legend =
    • In der Legende versetzen Priester 64 goldene { disc }n. • Wenn sie fertig sind, geht die Welt unter. • Sie machen jede Sekunde einen
    Zug. • Wie viel Zeit bleibt uns?
talk-legend-notes = Die Legende wurde als Werbung für das Spiel erfunden.
talk-legend-answer-title = Kein Grund zur Eile
talk-legend-answer = Das ist mehr als 40-mal so lang, wie es das Universum gibt.
talk-legend-answer-working = • { $level ->
    [primary] Die Priester brauchen { $moves } Züge.
   *[other] Die Priester brauchen \(2^64 - 1\) Züge, also { $moves }.
} • Diese Züge dauern { $years } Jahre.
talk-legend-answer-notes = Das sind etwa 585 Milliarden Jahre; das Universum ist 13,8 Milliarden Jahre alt. Ein Computer mit einer Milliarde Zügen pro Sekunde bräuchte immer noch 585 Jahre.

talk-doctor-title = Wie viele Züge darf der Doktor machen?
talk-doctor = • Drei Platten brauchen 7 Züge, vier Platten 15 Züge. • Die Pyramide des Doktors hat zehn Platten. • Wie viele Züge braucht er?
talk-doctor-notes = Der Spielzeugmacher erlaubt genau die Mindestzahl an Zügen.
talk-doctor-answer-title = { $ten } Züge und keiner mehr
talk-doctor-answer = Bei einem Zug pro Sekunde dauert das Spiel 17 Minuten.
talk-doctor-answer-notes = Ein einziger falscher Zug, und die Vorgabe ist nicht mehr zu schaffen. Die Hälfte aller Züge, nämlich 512, macht die kleinste Platte.

talk-deal-title = Die Auslage von 1909
talk-deal = • Lege diese neun Karten aus. • Welche Karte muss zuerst an ihren Platz? • Wohin kannst du sie legen?
talk-deal-notes = Das ist die Auslage, die in „A New Book of Patience Games“ vorgeführt wird.
talk-stage = { $stage ->
    [1] Die 10
    [2] 9 und 8
    [3] Die 7
   *[4] Der Rest
}: { counted-moves }
talk-deal-answer-title = Das Buch schafft es in { de-moves-dativ }
talk-deal-answer = Es ordnet die Karten von der höchsten Karte abwärts. Kürzer geht es nicht.
talk-deal-answer-notes =
    Andere Auslagen brauchen 6 bis 350 Züge, die Hälfte davon 147 oder mehr. Nehmen Sie daher die Auslagen vom Arbeitsblatt.

talk-summary-title = Das haben wir entdeckt
talk-summary-notes = { $game ->
    [towers] Sobald die Klasse das Muster kennt, lassen Sie die Züge für Lucas’ Turm aus acht { disc }n berechnen. Es sind { $eight } Züge.
   *[other] Lassen Sie ein Paar einen dieser Punkte mit dem Material vorführen.
}

talk-open-problem-title = { open-problem-title }
talk-open-problem = { open-problem-question }

talk-challenge-title = Deine Knobelaufgabe
talk-challenge =
    • Von hier aus sollst du { $aim }.
    { $rule ->
       *[free] {""}
        [adjacent] • { rule-adjacent }
        [cyclic] • Eine { piece } darf nur einen Platz nach rechts oder von ganz rechts zurück nach { $a }.
    }
    • Was muss geschehen, bevor du die { largest } { piece } bewegen kannst?
talk-challenge-notes = Das ist nicht das klassische Spiel, die Anzahl der Züge kann also abweichen. Die Antwort: { $answer }.

## Der Player

player-mode = Modus
player-watch = Zusehen
player-try = Ausprobieren
player-no-script = Dieser Player braucht JavaScript.
player-move = Zug
player-first = Zum Anfang
player-first-key = Anfang (Pos1)
player-back = Voriger Zug
player-back-key = Voriger Zug (←)
player-play-key = Abspielen oder anhalten (Leertaste)
player-play = Abspielen
player-forward = Nächster Zug
player-forward-key = Nächster Zug (→)
player-last = Zum Ende
player-last-key = Ende (Ende)
player-speed = Tempo
player-speed-key = Tempo (+ und −)
player-choose = { peg } wählen
player-undo-key = Zug zurücknehmen (Rücktaste)
player-undo = Zurück
player-restart = Von vorn
player-save = Züge speichern
player-pause = Pause
player-start = Start: { $aim }.
player-invite-position = Klicke oder ziehe die { pieces }. Du sollst { $aim } ({ $goal }).
player-invite = Klicke oder ziehe die { pieces }. Du sollst { $aim }.
player-after = Nach Zug { $number }.
player-moved = Zug { $number }: { $step }.
player-illegal = { caption-illegal }.
player-solved = Gelöst!
player-solved-in-par = Gelöst! Mit weniger Zügen hat es noch niemand geschafft.
player-progress = { $number } von { $total }
player-score = Züge: { $number }
player-par = Nötige Züge: { $par }
player-best-known = Bestwert: { $par }
player-holding = { piece } { $piece } ist angehoben. Wohin soll sie?
player-put-back = { piece } { $piece } liegt wieder { on } { peg } { $from }.
player-undone = Der Zug ist zurückgenommen.
player-refused = Nicht erlaubt: { $reason }.
player-stack = { peg } { $peg }: { $pieces }.
player-nothing = leer
player-file = meine-zuege.txt
player-task = Du sollst { $aim }.
player-goal = Ziel
player-fewest = Gut gemacht! Mit weniger als { $number } Zügen schafft es niemand.
player-as-best-known = Gut gemacht! Niemand kennt einen Weg mit weniger als { $number } Zügen.
player-beats-best-known = Erstaunlich! Deine { $number } Züge schlagen die beste bekannte Lösung. Speichere deine Züge.
player-longer = Du hast es in { $number } Zügen geschafft. Der kürzeste Weg hat { $extra } weniger.
player-longer-than-known = Du hast es in { $number } Zügen geschafft. Der beste bekannte Weg hat { $extra } weniger.
player-detour = Deinen ersten Umweg ansehen
player-at-detour = Dein erster Umweg war Zug { $number }: { $step }. Probiere einen anderen Zug.
player-watched-detour = Bis hier ist es ein kürzester Weg. Zug { $number } ist der erste Umweg.
player-wrong-peg = Alle { pieces } liegen { on } { peg } { $peg }, aber du sollst { $aim }.
player-stopped = Das Spiel endet hier ungelöst: Zug { $number } verstößt gegen die Regeln.
player-went-on = Die Aufgabe ist hier gelöst, aber die Liste geht weiter, und Zug { $number } verstößt gegen die Regeln.
player-unfinished = Die Liste endet hier, ohne das Ziel zu erreichen.
player-locked = Die Aufgabe ist gelöst. Nimm einen Zug zurück oder beginne von vorn.
player-restarted = Du bist wieder am Start. „{ player-undo }“ stellt dein Spiel wieder her.
player-restored = Dein Spiel ist wieder da.
player-covered = { piece } { $piece } ist verdeckt.
player-hint = Tipp
player-show-move = Zug zeigen
player-hint-empty = Tipp: Für { piece } { $piece } muss { peg } { $to } leer sein.
player-hint-clear = Tipp: Für { piece } { $piece } müssen die { smaller }n { pieces } von { peg } { $to } weg.
player-hint-uncover = Tipp: { piece } { $piece } muss { on } { peg } { $to }. Räume also zuerst die { pieces } weg, die sie verdecken.
player-hint-free = Tipp: Denke an { piece } { $piece }. Wohin muss sie?
player-hint-move = Tipp: Lege { $step }.
player-hint-none = Hier gibt es keinen Tipp. Nimm ein paar Züge zurück und frage noch einmal.
player-hint-none-at-start = Für den Anfang dieser Aufgabe gibt es keinen Tipp. Mach ein paar Züge und frage noch einmal.
player-hints = Tipps: { $number }
player-open = Öffnen
player-open-key = Gespeichertes Spiel öffnen
player-opened = Dein gespeichertes Spiel ist geöffnet.
player-not-a-game = Diese Datei ist kein gespeichertes Spiel zu dieser Aufgabe.
player-bad-line = Die Datei lässt sich nicht öffnen: Zeile { $number } ist kein erlaubter Zug.
player-my-best = Mein Rekord
player-sizes = { pieces }
player-clear-bests = Meine Rekorde löschen
player-restore-bests = Meine Rekorde zurückholen
player-panels = Ansichten
player-panel-tree = Baum
player-panel-code = Code
player-panel-stack = Stapel
player-panel-binary = Binär
player-panel-graph = Graph
player-binary-heading = Zugnummer binär, je { piece }
player-piece = { piece } { $piece }
player-run = { piece } { $piece }: Züge { $first }–{ $last }
player-lone-move = { piece } { $piece }: Zug { $first }
player-graph-alt = Der Graph der Stellungen mit dem bisherigen Weg
player-help = Regeln und Tasten
player-close = Schließen
player-help-rules = Die Regeln
player-help-watch = Zusehen
player-help-watch-keys =
    Mit den Pfeiltasten oder einem Presenter geht es Zug um Zug. Die <kbd>Leertaste</kbd> startet und stoppt, <kbd>Pos1</kbd> und
    <kbd>Ende</kbd> springen, <kbd>+</kbd> und <kbd>−</kbd> ändern das Tempo.
player-help-try = Ausprobieren
player-help-try-keys =
    Ziehe eine { piece } an ihren neuen Platz oder tippe erst auf ihr{ de-en } { peg } und dann auf { de-einen } ander{ de-en } { peg }. Auf der Tastatur gibst du die Buchstaben der beiden { pegs } ein{ $cards ->
        [true] {" "}oder die Zahl einer Karte (0 für die 10) und dann einen Buchstaben
       *[false] {""}
    }. <kbd>Esc</kbd> legt eine { piece } zurück, die <kbd>Rücktaste</kbd> nimmt einen Zug zurück.
player-help-kept = Dein Spiel und deine Rekorde bleiben auf diesem Gerät gespeichert, wenn der Browser es erlaubt.
player-help-named-keys = Die Buchstaben zählen von links: <kbd>A</kbd> ist { $first }, <kbd>B</kbd> ist { $second } und so weiter.

## Zahlen und Aufzählungen

# Ein schmales geschütztes Leerzeichen (U+202F).
number-group-separator = {" "}
number-with-fraction = { $whole },{ $fraction }
list-separator = {", "}
clause-separator = {"; "}
labelled = { $label }: { $text }
number = { $count }
counted-moves = { $count } { $count ->
    [one] Zug
   *[other] Züge
}
counted-pieces = { $count } { $count ->
    [one] { piece }
   *[other] { pieces }
}

## Züge, Stellungen und Aufgaben

step = { piece } { $piece } von { $from } nach { $to }
# Eine Zeile einer Lösung, hinter ihrer Nummer. Das Programm muss sie wieder einlesen können.
move-line = Bewege { piece } { $piece } von { $from } nach { $to }
position = Von { $game ->
    [patience] oben nach unten
   *[other] unten nach oben
}: { $stacks }.
position-stack = { peg } { $peg } { $count ->
    [0] ist leer
    [one] hat { piece } { $pieces }
   *[other] hat die { pieces } { $pieces }
}
any-peg = Wahl
puzzle = { counted-pieces } von { $from } nach { $to }{ $pegs ->
    [3] {""}
   *[other] {" "}mit { $pegs } { de-pegs-dativ }
}{ $rule ->
    [free] {""}
   *[other] , { rule-name }
}
proof-theorem = nachweislich das Minimum
proof-search = laut vollständiger Suche das Minimum
proof-best-known = der beste bekannte Wert (Frame–Stewart), nicht als Minimum bewiesen

## Wie eine Zugliste gelesen wurde

assumed-pieces = { counted-pieces }
assumed-pegs = { $count } { pegs }
assumed-start = Start { on } { $peg }
assumed-goal = Ziel { $peg }
assumed-roles = der Start ist { $source }, das Ziel ist { $target }
assumed-declared = { $parts }, laut Datei
declared-game = { $name ->
   *[towers] Türme von Hanoi
    [trilogic] Trilogic-Spiel
    [patience] Patience
}
declared-rule = { rule-name }
declared-start = Start { $start }
declared-goal = Ziel { $goal }
assumed-hints = { $count ->
    [0] ohne Tipp gespielt
    [one] 1 Tipp genutzt
   *[other] { $count } Tipps genutzt
}
assumed-towers-not-cards = Türme, obwohl { disc } 1 nie bewegt wird (für Karten wählen Sie die Patience)
assumed-table = eine Tabelle mit den Spalten { $columns }
assumed-peg-names = die Stäbe { $names } sind { $pegs }
assumed-pegs-come-last = die Stäbe sind die letzten beiden Zahlen, nicht die ersten beiden
assumed-steps-jump = die laufenden Nummern zählen die Züge, springen aber von { $before } auf { $after }
assumed-objects = JSON-Objekte mit { $keys }
assumed-plan = ein Plan, in dem jeder Zug nennt, wovon die { disc } abgehoben und worauf sie gelegt wird
assumed-pattern = ein Zug hat die Form `{ $pattern }`
assumed-other-words = { $count ->
    [one] 1 Zug ist
   *[other] { $count } Züge sind
} anders formuliert
assumed-total-differs = die Gesamtzahl { $total } in der Datei ist falsch, denn sie enthält { counted-moves }
assumed-positions-agree = die ausgegebenen Stellungen passen zu den Zügen
assumed-run-of-that-size = Spiel { $number } von { $count } in der Datei, denn es hat die Größe der Aufgabe
assumed-discs-by-size = { $sizes } sind die Größen der { disc }n; angezeigt wird ab 1
assumed-discs-from-zero = die { disc }n sind ab 0 nummeriert; angezeigt wird ab 1
assumed-largest-first = { disc } { $highest } ist die kleinste und wird als 1 angezeigt
assumed-positions = jede Zeile ist eine Stellung
assumed-stacks-from-the-top = die Stapel sind von oben her notiert
assumed-stacks-from-zero = die { disc }n sind ab 0 nummeriert; angezeigt wird ab 1
assumed-start-not-printed = die erste Zeile ist die Stellung nach Zug 1
assumed-skipped = { $count ->
    [one] Zeile
   *[other] Zeilen
} { $lines } übersprungen
assumed-skipped-many = Zeilen { $lines } und weitere übersprungen, insgesamt { $count }
assumed-skipped-for = { $skipped } ({ $reason })
skipped-code = Quelltext eines Programms
skipped-position = Stellungen
skipped-labels = Beschriftung einer Zeichnung
skipped-count = eine Anzahl
skipped-task = die Aufgabe, ein Aufruf oder ein Beispiel
skipped-several = betrifft mehrere { disc }n zugleich
skipped-outline = eine Skizze des Verfahrens
skipped-told-twice = doppelt angegeben
skipped-prose = ein Satz außerhalb der Liste
doubt-on-lines = { $count ->
    [one] Zeile { $lines } („{ $text }“)
   *[other] Zeilen { $lines } (zuerst „{ $text }“)
}: { $what }
doubt-in-a-comment = die Züge stehen in einem Kommentar, das Programm hat sie also vielleicht nie ausgegeben
doubt-expected = die folgenden Züge sind vielleicht die erwarteten und nicht die tatsächlich gemachten
doubt-negated = diese Worte besagen vielleicht, dass ein Zug nicht gemacht wurde, er wurde aber mitgezählt
doubt-only-prose = das ist ein Satz und vielleicht nicht als Zugliste gemeint
doubt-little-explained = die Züge wurden von hier genommen, aber der größte Teil der Datei wurde nicht verstanden
doubt-solved-in-part = dieser Teil der Datei ist für sich allein eine vollständige Lösung
doubt-solved-without = das wurde mitgezählt, aber ohne es ist die Liste eine vollständige Lösung
doubt-solved-with = das wurde übersprungen, aber damit enthält die Datei eine vollständige Lösung
doubt-solved-backwards = wenn jeder Zug zuerst sein Ziel nennt, ist die Liste eine vollständige Lösung
doubt-solved-without-numbers = wenn die Zahlen nicht die bewegte { piece } nennen, ist die Liste eine vollständige Lösung
doubt-dropped = das wurde übersprungen, könnte aber ein Zug sein
doubt-taken = das wurde als Zug gezählt, könnte aber auch nur eine Bemerkung sein
doubt-unread = hier steht vielleicht ein Zug, der nicht gelesen werden konnte
doubt-left-out = diese Punkte stehen vielleicht für ausgelassene Züge
doubt-ignored-number = jeder Zug enthält eine Zahl, die nicht beachtet wurde; nennt sie die bewegte { piece }, so ist die Liste falsch
doubt-wrong-size = die Größe, die dieser Zug nennt, passt nicht zu dem, was bewegt wird
doubt-pegs-by-play = die Namen der { pegs } zeigen nicht, wo das Ziel ist; als Ziel gilt deshalb der Ort, an dem die Züge enden

## Bildunterschriften und die Ansichten neben dem Spielfeld

caption-start = Start: { $task }{ $rule ->
    [free] {""}
   *[other] {" "}({ rule-name })
}
task-peg = { counted-pieces } { on } { peg } { $peg } bringen
task-any = { counted-pieces } { on } { de-einem } { peg } ordnen
task-position = { $goal } erreichen
caption-move = { CAPITAL($step) }
caption-hurried = Schnellvorlauf
caption-step = { $step }
caption-solved = { $step }. Gelöst
caption-wrong-goal = { $step }. Das Ziel war { $goal }
caption-unfinished = { $step }. Nicht fertig
caption-number = Zug { $number }
caption-progress = Zug { $number } von { $total }
caption-after = Nach Zug { $number }
caption-attempt = Zug { $number }, nach { $to }?
caption-illegal = Zug { $number } ist verboten: { $reason }
caption-call = Aufruf von { $call }
caption-return = Rückkehr aus { $call }
counter = von { de-moves-dativ }
narration = { $what }.
narration-move = { $progress }: { $step }.
board-empty = Ein leeres Spielfeld.
board-to-fill = Ein leeres Spielfeld mit { $count } { de-pegs-dativ }, zum Ausfüllen.
shape-piece = { piece } { $piece }
shape-picture = Bild
shape-title = Titel
shape-text = Text
shape-notes = Notizen
shape-slide = Folie
layout-cover = Titelfolie
layout-text = Titel und Inhalt
layout-title = Nur Titel
layout-side = Text neben einem Bild
layout-night = Text neben einem Bild, dunkel
# Der Buchstabe auf Bube, Dame und König.
court-card = { $rank ->
    [11] B
    [12] D
   *[13] K
}
role-from = start
role-to = ziel
role-spare = ablage
pseudocode-procedure = PROZEDUR
pseudocode-if = WENN
pseudocode-then = DANN
pseudocode-else = SONST
pseudocode-output = AUSGABE
pseudocode-move = bewege
pseudocode-end-if = ENDE WENN
pseudocode-end-procedure = ENDE PROZEDUR
panel-code = Code
panel-stack = Aufrufstapel
panel-binary = Binärzahl
panel-code-heading = Code
panel-stack-heading = Aufrufstapel
panel-stack-more = … und { $count } mehr
panel-stack-return = zurück zu
panel-stack-line = Zeile { $number }
panel-output-heading = Ausgabe
panel-binary-heading = binär

## Diagramme

strip-start = Start
strip-blank = { piece } ___ von ___ nach ___
strip-illegal = verboten: { $reason }
strip-after = Nach { de-moves-dativ }: { $position }
strip-illegal-description = Verboten ist { $refusal }.
key-idea-title = Die Kernidee der Rekursion
key-idea-tower = Hier ist \(n = { $count }\). Nimm \(n - 1\) { pieces } als einen Block.
key-idea-hold = Nimm die { smaller }n { pieces } zusammen als einen Block.
key-idea-clear = Bringe den Block nach { $to }: { counted-moves }.
key-idea-largest = Lege die { largest } { piece } nach { $to }: 1 Zug.
key-idea-rejoin = Bringe den Block nach { $to }: noch { counted-moves }, zusammen { $total }.
key-idea-split = Es sind { counted-pieces }. Nimm \(k = { $held }\) davon als einen Block.
key-idea-park = Parke den Block { on } { $to }, mit allen { $pegs } { de-pegs-dativ }: { counted-moves }.
key-idea-rest = Bringe den Rest nach { $to }, mit { $pegs } { de-pegs-dativ }: { counted-moves }.
key-idea-fetch = Hole den Block zurück: noch { counted-moves }, zusammen { $total }.
key-idea-general = Von \(n\) { pieces } bilden \({ $held }\) einen Block.
ages-life = Ein langes Leben: 80 Jahre
ages-pyramids = Seit dem Bau der Pyramiden: 4500 Jahre
ages-dinosaurs = Seit dem Ende der Dinosaurier: 66 Millionen Jahre
ages-universe = Das Alter des Universums: 13,8 Milliarden Jahre
ages-tower = Den goldenen Turm versetzen: { $billions } Milliarden Jahre
ages-times = etwa { $times }-mal so lang
key-idea-blank = Lege ________ von ___ nach ___.
tree-title = Rekursionsbaum
tree-description = Der Rekursionsbaum zu { de-moves-dativ }, dargestellt mit { $nodes } Knoten.
tree-blank-description = Ein Rekursionsbaum zum Ausfüllen, ausgehend von { $root }.
tree-run = { $count ->
    [one] Zug { $first }
   *[other] Züge { $first }–{ $last }
}
tree-whole = { counted-pieces }: { $from } → { $to }
tree-park = parke { $count } { on } { $to }
tree-rest = lege { $count } nach { $to }
tree-fetch = hole { $count } nach { $to }
tree-using = mit { $pegs } { de-pegs-dativ }
tree-step = { piece } { $piece }: { $from } → { $to }
tree-waste = { counted-moves }, { $needed } nötig
tree-more = und { $count } mehr
tree-blank-moves = _____ Züge
tree-here-and-below = hier und darunter
tree-waste-note = Ein dicker Rahmen markiert einen Abschnitt mit mehr Zügen als nötig.
tree-illegal-note = Die Liste endet an einem verbotenen Zug ({ $refusal }).
tree-unfinished-note = Diese Züge erreichen das Ziel nicht.
graph-title = Der Graph der Stellungen
graph-description = Die { $positions } Stellungen mit { counted-pieces }, verbunden durch die Züge, die die { rule-name } erlaubt.
graph-shortest = Eine kürzeste Lösung: { counted-moves }
graph-played = Gespielt: { counted-moves }
graph-labels = Ein Knoten gibt an, wo die { pieces } liegen, von der { largest }n zur { smallest }n { piece }.
graph-signs = In der Beschriftung gilt: { $signs }.
graph-sign = { $sign } ist { $peg }
graph-illegal = Dann ein verbotener Zug ({ $refusal }).
chart-title = Das Wachstum von \(2^n - 1\)
chart-discs = Anzahl \(n\) der { pieces }
chart-pieces = Anzahl der { pieces }
chart-moves = Züge
chart-moves-log = Züge (logarithmisch)
chart-description = Die Mindestzahl an Zügen für { de-einen } { tower } aus 1 bis { counted-pieces }. { $ends }
chart-end = { $curve } erreicht { $count }.
chart-blank-title = Koordinatensystem
chart-blank-description = Ein leeres Koordinatensystem für die Züge je Anzahl der { pieces }, bis { counted-pieces }.
curve-three-pegs = Drei { pegs }: \(2^n - 1\)
curve-four-pegs = Vier Stäbe
curve-five-pegs = Fünf Stäbe (Bestwert)
curve-adjacent = Nachbarregel, A nach C: \(3^n - 1\)
curve-cyclic = Kreisregel, A nach C
doubling-title = Verdoppeln und 1 addieren
doubling-sum = 2 · { $before } + 1 = { $count }
doubling-note = Jeder Balken besteht aus zwei Kopien des Balkens darüber und einem Zug der neuen { largest }n { piece }.
doubling-description = Balken der Züge für 1 bis { counted-pieces }: { $sums }.
time-title = Die Legende von den { pieces }
time-heading = Dauer bei { $rate ->
    [one] einem Zug
   *[other] { $rate } Zügen
} pro Sekunde { $short ->
    [true] (logarithmisch)
   *[false] (logarithmisch; 1 Jahr = 365,25 Tage)
}
time-description = { $heading }. { $times }.
time-blank-description = Ein leeres Koordinatensystem. { $heading }.
time-label = { counted-pieces }: { $time }
time-taken = { $count } { $unit ->
   *[year] Jahr{ de-plural-e }
    [day] Tag{ de-plural-e }
    [hour] Stunde{ de-plural-n }
    [minute] Minute{ de-plural-n }
    [second] Sekunde{ de-plural-n }
    [millisecond] Millisekunde{ de-plural-n }
    [microsecond] Mikrosekunde{ de-plural-n }
    [nanosecond] Nanosekunde{ de-plural-n }
}
de-plural-e = { $count ->
    [one] {""}
   *[other] e
}
de-plural-n = { $count ->
    [one] {""}
   *[other] n
}
time-taken-power = { $leading } · 10{ $power } Jahre
landmark-nanosecond = Nanosekunde
landmark-microsecond = Mikrosekunde
landmark-millisecond = Millisekunde
landmark-second = Sekunde
landmark-minute = Minute
landmark-hour = Stunde
landmark-day = Tag
landmark-year = Jahr
landmark-lifetime = { $short ->
    [true] ein Leben
   *[false] ein Leben (80 Jahre)
}
landmark-history = { $short ->
    [true] Schrift
   *[false] seit es Schrift gibt (5000 Jahre)
}
landmark-dinosaurs = { $short ->
    [true] Dinosaurier
   *[false] seit den Dinosauriern (66 Mio. Jahre)
}
landmark-universe = { $short ->
    [true] Universum
   *[false] Alter des Universums (13,8 Mrd. Jahre)
}
kit-mat-places = Ein Spielplan mit den Plätzen { $places }.
kit-pieces-description = Nummerierte { pieces } zum Ausschneiden.

## Filme. Jeder Untertitel bleibt, bis er gelesen ist, und sollte deshalb kurz sein.

film-total = Mit { counted-pieces } braucht man { $sum } = { $moves } Züge.
film-idea-question = Wie bringen wir { counted-pieces } von { $from } nach { $to }?
film-idea-block = Denken wir uns die { $count } { smallest }n { pieces } als einen Block.
film-idea-away = Zuerst muss der Block aus dem Weg.
film-idea-largest = Jetzt ist die { largest } { piece } frei.
film-idea-back = Dann kommt der Block wieder { de-onto } diese { piece }.
film-idea-but = Aber wir dürfen immer nur eine { piece } bewegen.
film-idea-rewind = Wir spulen Schritt 3 zurück und schauen in den Block hinein.
film-idea-inside = Er wird in denselben drei Schritten versetzt, mit einem kleineren Block.
film-idea-end = Jeden Block versetzen wir so, bis er nur noch aus einer { piece } besteht.
film-idea-step-block = { counted-pieces } nach { $to }
film-idea-step-piece = { piece } { $piece } nach { $to }
film-recursion-calls = Um { counted-pieces } zu versetzen, müssen wir erst { $fewer } davon versetzen.
film-recursion-circles = Jeder Kreis ist ein Aufruf, der so viele { pieces } versetzt, wie seine Zahl angibt.
film-recursion-moves = Jeder Aufruf macht selbst einen Zug und leuchtet dann auf.
film-recursion-middle = Genau in der Mitte wird die { largest } { piece } bewegt.
film-recursion-second = Dann versetzt ein zweiter Aufruf noch einmal { counted-pieces }.
film-recursion-levels = Jede Ebene hat doppelt so viele Züge wie die Ebene darüber.
film-recursion-add = Jetzt zählen wir die Züge aller Ebenen zusammen.
film-recursion-next = Eine weitere Ebene hätte { $count } Aufrufe. Unsere { $gaps } Züge passen in die { $gaps } Lücken dazwischen.
film-recursion-posts = nächste Ebene: { $count }
film-doubling-one = Eine { piece } braucht einen Zug. Jeden Zug zeichnen wir als Baustein.
film-doubling-copy = Für zwei { pieces } kopieren wir den Baustein zweimal und setzen einen Zug dazwischen.
film-doubling-away = Zuerst muss { de-der } alte { tower } aus dem Weg.
film-doubling-back = Zuletzt wird { de-der } alte { tower } noch einmal versetzt.
film-doubling-between = Dann wird die neue { piece } einmal bewegt.
film-doubling-again = Jede neue { piece } verdoppelt die Züge, und ein Zug kommt noch dazu.
film-doubling-powers = Jede Summe ist um eins kleiner als eine Zweierpotenz.
film-growth-question = Wie viele Züge brauchen wir, wenn { de-der } { tower } wächst?
film-growth-off = Das passt nicht mehr ins Bild. Treten wir einen Schritt zurück.
film-growth-doubles = Mit jeder { piece } wächst die Zahl der Züge auf mehr als das Doppelte.
film-growth-steeper = Mit einer strengeren Regel wächst die Zahl der Züge noch schneller.
film-growth-overtakes = Bei { counted-pieces } zieht \(2^n - 1\) an { $other } vorbei.
film-binary-digits = Wir zählen binär. Jede Ziffer gehört zu einer { piece }.
film-binary-turns = Springt eine Ziffer auf 1, dann wird ihre { piece } bewegt.
film-binary-smallest = Die { smallest } { piece } kreist immer in dieselbe Richtung: { $first }, { $second }, { $third }.
film-binary-largest = Die linke Ziffer springt nur einmal, für die { largest } { piece }.
film-binary-others = Für jede { piece } außer der { smallest }n gibt es immer nur einen möglichen Zug.
film-binary-end = Zähle binär bis { $total }. Die Ziffer, die auf 1 springt, zeigt dir, welche { piece } du bewegen musst.
film-graph-dots = Jeder Punkt ist eine Stellung, und jede Linie ist ein Zug.
film-graph-copies = Eine neue { piece } kann an drei Plätzen liegen, also brauchen wir drei Kopien.
film-graph-copy = { $piece } { on } { $peg }
film-graph-joins = Die Züge der neuen { piece } verbinden die Kopien.
film-graph-again = Dasselbe geschieht mit jeder weiteren { piece }.
film-graph-sierpinski = Der Graph wächst zum Sierpiński-Dreieck heran.
film-graph-shortest = { $straight ->
    [true] Die kürzeste Lösung führt gerade an einer Seite entlang.
   *[false] Das ist ein kürzester Weg zum Ziel.
}
film-graph-end = Mit { counted-pieces } gibt es { $positions } Stellungen. Der kürzeste Weg braucht { $moves }.
film-graph-played = Folgen wir nun den Zügen, die wirklich gespielt wurden.
film-graph-best = Dieses Spiel dauerte { counted-moves }. Kürzer geht es nicht.
film-graph-outcome = { $solved ->
    [true] Dieses Spiel dauerte { counted-moves }.
   *[false] Dieses Spiel endete nach { de-moves-dativ }, ohne das Ziel zu erreichen.
} Die kürzeste Lösung hat die Länge { $shortest }.
film-legend-story = In der Legende versetzen Priester einen goldenen Turm aus { counted-pieces }.
film-legend-pace = Angenommen, sie machen jede Sekunde einen Zug.
film-legend-minute = Eine Minute vergeht.
film-legend-day = Ein ganzer Tag und eine Nacht vergehen.
film-legend-lifetime = Ein ganzes Leben vergeht.
film-legend-dinosaurs = 66 Millionen Jahre vergehen: So lange ist die Zeit der Dinosaurier her.
film-legend-universe = Jetzt arbeiten die Priester schon so lange, wie es das Universum gibt.
film-legend-rest = Sie machen weiter, bis der Turm fertig ist.
film-legend-left = Bisher haben sie etwa { $percent } % der Züge gemacht.
film-legend-heading = { pieces }, die noch nie bewegt wurden
film-age-minute = Nach einer Minute
film-age-day = Nach einem Tag
film-age-lifetime = Nach einem Leben (80 Jahre)
film-age-dinosaurs = Nach 66 Millionen Jahren
film-age-universe = Nach dem Alter des Universums
film-age-end = Am Ende
film-legend-whole = Die ganze Aufgabe, im Alter des Universums gemessen
film-legend-finished = Bei einem Zug pro Sekunde brauchen { counted-pieces } { $time }.
film-legend-unfinished = Bei einem Zug pro Sekunde brauchen { counted-pieces } { $time }. Das ist etwa { $times }-mal das Alter des Universums.
film-toymaker-story = Der Spielzeugmacher erlaubt dem Doktor genau { $total } Züge und zählt jeden Zug mit.
film-toymaker-doubles = Jede größere Pyramide braucht doppelt so viele Züge und noch einen Zug mehr.
film-toymaker-half = { counted-moves } waren nötig, nur um die größte Platte freizulegen.
film-toymaker-again = Nun müssen die anderen { $count } Platten noch einmal versetzt werden.
film-toymaker-last = Nur ein Zug fehlt noch.
film-toymaker-mark = { counted-pieces }: { $moves } Züge

## Bewertungen

finding-shortest = { counted-moves }, eine kürzeste Lösung
finding-best-known = { counted-moves }, so kurz wie die beste bekannte Lösung ({ $best }), die nicht als kürzeste bewiesen ist
finding-longer = { counted-moves }, { $extra } mehr als nötig
finding-longer-than-best-known = { counted-moves }, { $extra } mehr als die beste bekannte Lösung, die nicht als kürzeste bewiesen ist
finding-not-compared = { counted-moves }; ob es kürzer geht, ist unbekannt, denn die Aufgabe ist zu groß für eine Suche
finding-wrong-peg = nach { de-moves-dativ } liegt { de-der } { tower } { on } { peg } { $peg }, das Ziel ist aber { $goal }
finding-unfinished = nach { de-moves-dativ } nicht fertig
finding-moves-to-go = nach { de-moves-dativ } nicht fertig; noch mindestens { $remaining } bis zum Ziel
finding-unreachable = nach { de-moves-dativ } nicht fertig, und das Ziel ist unerreichbar
finding-unavailable = nicht lesbar: { $cause }
finding-with-detour = { $finding }; der erste Umweg ist Zug { $number }
finding-with-remark = { $finding }; { $remark }
marking-crashed = das Programm ist abgestürzt ({ $sign })
marking-other-size = das ist eine Lösung für { counted-pieces }, nicht für { $asked }
marking-went-on = nach Zug { $number } war die Aufgabe gelöst, dann ging es noch weiter
bug-move-first = der Zug erfolgt vor den beiden rekursiven Aufrufen statt dazwischen
bug-move-last = der Zug erfolgt nach den beiden rekursiven Aufrufen statt dazwischen
bug-stops-early = die Abbruchbedingung liegt um 1 daneben: Bei n = 1 wird abgebrochen, ohne diesen Zug zu machen
bug-stops-late = die Abbruchbedingung liegt um 1 daneben: Bei n = 0 wird noch gezogen
bug-call = { $call ->
    [1] der erste rekursive Aufruf
   *[2] der zweite rekursive Aufruf
}
bug-missing-call = { bug-call } fehlt
bug-wrong-order = { bug-call } übergibt ({ $passed }) statt ({ $right })
bug-wrong-call = { bug-call } lautet { $written } statt { $right }
bug-in-textbook = { $bug }, bezogen auf die Funktion hanoi(n, { role-from }, { role-to }, { role-spare })
bug-in-function = { $bug }, in der Funktion { $signature }
bug-run-smaller = es läuft mit n = { $count } oder bricht bei n = 1 ab, ohne diesen Zug zu machen
bug-run-larger = es läuft mit n = { $count } oder zieht auch noch bei n = 0
signature-not-a-function = schreiben Sie die Funktion wie in ihrer Definition, etwa solve(n, src, aux, dst), mit höchstens { $most } Zeichen
signature-unknown-roles = es ist unklar, welche von { $names } für n, from, to und spare stehen; geben Sie auch die Reihenfolge der Argumente an
signature-other-parameter = der gezeigte Code hat nur n, from, to und spare; lassen Sie `{ $name }` daher weg
signature-wrong-roles = die Argumente müssen n, from, to und spare sein, jedes einmal und so viele, wie die Funktion hat
bug-both = { $first }, und { $second }

## Was die Lehrkraft über einen Klassensatz erfährt

caution-few-versions =
    nur { $count } der { $copies } Varianten { $count ->
        [one] ist eigenständig
       *[other] sind verschieden
    }, weil sich diese Aufgaben zu wenig abwandeln lassen; ergänzen Sie etwa solve, legal oder illegal-move
caution-resized = die von Hand zu lösende Aufgabe des Arbeitsblatts hat { counted-pieces }, nicht { $asked }
unusable-no-such-exercise = `{ $text }` gehört nicht zu { $names }
unusable-set-too-large =
    ein Satz hat 1 bis { $copies } Exemplare mit bis zu { $exercises } Aufgaben; für mehr mischen Sie die Aufgaben für jeden weiteren Satz mit einem eigenen Startwert
unusable-nothing-to-solve = der Start erfüllt schon das Ziel, es gibt also nichts zu lösen
unusable-no-deal = keine Auslage mit { $cards } Karten hat ein Minimum von { $least } bis { $most }
unusable-needs-a-list = die Aufgaben follow, mistake und finish beziehen sich auf eine Zugliste, doch es gibt keine
unusable-template-lacks =
    in Ihrer Datei { $file } steht die Lehrbuchfunktion ausgeschrieben, das Lösungsblatt würde also nicht zu Ihrer passen; verwenden Sie dort `{ $variable }`,
    wie die eingebaute Vorlage
unusable-draws-differ =
    { $file } lost für das Lösungsblatt anderes aus als für das Arbeitsblatt; rufen Sie q.pick und q.scrambled außerhalb der Lösungen auf
caution-not-in-notes = Ihre notes.html hat keinen Platz für { $names }; führen Sie sie auf wie die eingebaute Vorlage
caution-no-place-for-logo = Ihre sheet.html hat keinen Platz für das Logo; verwenden Sie dort `logo`, wie die eingebaute Vorlage
caution-no-place-for-support =
    Ihre sheet.html hat keinen Platz für die Starthilfen und die Spielteile zum Ausschneiden; verwenden Sie dort `tier`, wie die eingebaute Vorlage
caution-pictures-left-out =
    dieses Format erhält nur die eingebauten Abbildungen und Bilder, die als data:-Adresse in einer Vorlage stehen; von anderen erscheint der
    Alternativtext in Klammern
caution-beyond-latin = pdfLaTeX hat kein Zeichen für { $characters } und druckt dafür ein umrahmtes Fragezeichen; erstellen Sie besser ein PDF oder eine Word-Datei
caution-no-pixels-in-latex = eine .tex-Datei kann kein Logo und kein Foto enthalten; fügen Sie das Bild mit includegraphics ein
caution-no-pdf = { $cause }, daher gibt es für einige Seiten der Stunde kein PDF; drucken Sie stattdessen die Webseiten
unusable-needs-browser = { $cause }, daher kann nur ein Browser dieses PDF erstellen: Drucken Sie die Webseite und wählen Sie „Als PDF speichern“
browser-edited-layout = Ihre Datei { $file } weicht von der eingebauten ab
browser-own-styles = eine Vorlage hat eigene Stile oder Skripte
browser-own-pictures = eine Vorlage enthält ein eigenes Bild, das nicht als data:-Adresse darin steht
browser-script = die eingebauten Schriften haben kein Zeichen für { $characters }
font-too-large = eine Schrift darf höchstens { $megabytes } MB groß sein
font-not-a-font = das ist keine TrueType- oder OpenType-Schrift (.ttf, .otf oder .ttc)
font-damaged = die Schrift ist beschädigt, unvollständig oder hat keine Konturen
palette-not-text = eine Palette ist eine Textdatei von höchstens { $kilobytes } KB
palette-empty = die Palette nennt keine Farbe; schreiben Sie Zeilen wie accent = #0b62a4
palette-no-such-name = Zeile { $line } muss mit einem der Namen { $names } beginnen, gefolgt von =
palette-not-a-colour = Zeile { $line }: `{ $text }` ist keine Farbe wie #0b62a4
palette-count = Zeile { $line } muss { $most ->
    [one] eine Farbe
   *[other] 1 bis { $most } Farben
} angeben
palette-twice = Zeile { $line } gibt { $name } zum zweiten Mal an
logo-too-large = ein Bild darf höchstens { $megabytes } MB und { $pixels } Pixel je Seite haben
logo-not-a-picture = das ist kein PNG-, JPEG-, GIF- oder WebP-Bild; speichern Sie es in einem dieser Formate
logo-damaged = das Bild ist beschädigt ({ $cause })
roster-names = { $count ->
    [one] ein Name, { $first }
   *[other] { $count } Namen, von { $first } bis { $last }
}
roster-encoding-guessed = die Zeichenkodierung wurde geraten; falls Umlaute oder Akzente falsch erscheinen, speichern Sie die Liste als CSV UTF-8
roster-skipped = Zeile { $line } übersprungen: { $text }
roster-too-large = eine Klassenliste darf höchstens { $megabytes } MB groß sein
roster-not-text = die Klassenliste ist keine Textdatei; speichern Sie sie als CSV
roster-empty = die Klassenliste enthält keine Namen; schreiben Sie einen pro Zeile oder speichern Sie eine Tabelle mit der Spalte „Name“ als CSV
roster-name-too-long = Zeile { $line } der Klassenliste ist zu lang für einen Namen
roster-sheet = aus dem Tabellenblatt „{ $name }“
roster-column-left-out = Spalte { $number } („{ $text }“) wurde nicht als Teil der Namen gelesen
roster-unopened = { $cause }; speichern Sie die Klassenliste als CSV oder als Excel-Arbeitsmappe (.xlsx)
roster-several-sheets = jedes der Tabellenblätter { $names } könnte die Klasse sein; speichern Sie das gewünschte als CSV
roster-no-such-column = es gibt keine Spalte „{ $column }“; in Zeile { $line } steht: { $text }
roster-header-or-pupil = Zeile { $line } („{ $text }“) könnte eine Kopfzeile oder eine Person sein; { roster-say-which-columns }
roster-one-name-or-several = Zeile { $line } („{ $text }“) könnte eine Person oder mehrere nennen; schreiben Sie eine Person pro Zeile, oder { roster-say-which-columns }
roster-say-which-columns = geben Sie an, welche Spalten einen Namen bilden
roster-too-many-columns = ein Name besteht aus höchstens { $most } Spalten
roster-words-first-name = Vorname, Vornamen, Rufname
roster-words-nickname = Spitzname
roster-words-surname = Nachname, Familienname, Zuname, Langname, longName
roster-words-second-surname = zweiter Nachname
roster-words-name = Name, Namen, vollständiger Name, Name Vorname, Vorname Name, Vor- und Nachname, Name des Schülers
roster-words-pupil = Schüler, Schülerin, Schüler/in, Schüler/innen, Schülerinnen und Schüler, Studierende, Kind
roster-words-before-a-heading = Schüler
roster-words-also-surnames = Kind, Schüler
roster-words-not-pupils = Gesamt, Summe, Durchschnitt
roster-words-title = Klasse, Klassenliste, Liste, Kurs, Schuljahr
roster-words-and = und

## Korrekturberichte

verdict-shortest = optimal
verdict-solved = gelöst
verdict-wrong-peg = falsches Ziel
verdict-unfinished = unfertig
verdict-illegal = regelwidrig
verdict-unreadable = unlesbar
counted-verdict = { $count } { $verdict }
report-title = Korrektur
counted-files = { $count } { $count ->
    [one] Datei
   *[other] Dateien
}
report-file = Datei
report-verdict = Ergebnis
report-moves = Züge
report-notes = Bemerkungen
report-needs-a-look = Bitte prüfen
report-why-look = Das Ergebnis beruht auf einer Annahme darüber, wie die Datei zu lesen ist. Lesen Sie diese Zeilen, bevor Sie die Note geben.
report-bug-in-brief = <b>Vermutlicher Fehler:</b> { CAPITAL($bug) }
report-whole-class = Die ganze Klasse
report-line = Zeile { $number } im Wortlaut:
report-better = <b>Ein besserer Zug { $number }:</b> { $step }.
report-next = <b>Der beste nächste Zug:</b> { $step }.
report-bug = <b>Der vermutliche Fehler:</b> { CAPITAL($bug) }. Ein solches Programm gibt genau diese Züge aus.
report-board-at = Die Stellung bei Zug { $number }
report-board-at-end = Die Stellung am Ende
report-detour = Ein früherer Umweg, bei Zug { $number }
report-task = <b>Die Aufgabe:</b> { $task }.
report-tasks-differ =
    <b>Diese Listen wurden nicht alle an derselben Aufgabe gemessen.</b> Jede hat ihre eigene bestimmt. Geben Sie die
    Aufgabe vor, um einheitlich zu korrigieren.
report-tree = Der Baum der erlaubten Züge
report-reading = So wurde die Datei gelesen

## Punkte und Rückmeldungen

verdict-empty = leer
verdict-not-run = nicht ausgeführt
verdict-compile-error = Übersetzungsfehler
verdict-crash = Absturz
verdict-endless-loop = Endlosschleife
verdict-endless-recursion = endlose Rekursion
verdict-no-moves = keine Züge
failure-empty = die Datei ist leer
failure-not-run = es wurde kein Programm ausgeführt
failure-compile-error = das Programm lässt sich nicht übersetzen
failure-crash = das Programm ist abgestürzt
failure-bad-address = das Programm ist mit einem Speicherzugriffsfehler abgestürzt, der von einer falschen Adresse oder einer endlosen Rekursion kommt
failure-signal = das Programm ist mit Signal { $number } abgestürzt
failure-exit-code = das Programm hat nichts ausgegeben und mit dem Fehlercode { $number } geendet
failure-endless-recursion = die Funktion hat sich selbst aufgerufen, bis der Aufrufstapel voll war
failure-out-of-time = das Programm lief nach { $count } { $count ->
    [one] Sekunde
   *[other] Sekunden
} noch immer und wurde abgebrochen
failure-too-much-output = das Programm hat weit mehr ausgegeben, als eine Lösung lang ist, und wurde abgebrochen
failure-no-moves = das Programm hat keine Züge ausgegeben
failure-with-message = { $failure }: `{ $text }`
advice-compile-error = Beginne mit dem ersten Fehler in der Meldung, denn die anderen folgen oft aus ihm. Führe dein Programm direkt vor der Abgabe noch einmal aus.
advice-crash = Führe dein Programm mit dieser Anzahl von { pieces } aus und suche die Zeile, in der es abbricht. Prüfe dann den Wert jeder Variablen in dieser Zeile.
advice-endless-loop = Sieh dir die Bedingung jeder Schleife an. In der Schleife muss sich etwas ändern, bis diese Bedingung falsch ist.
advice-endless-recursion = Eine rekursive Funktion braucht einen Basisfall, in dem sie endet, ohne sich selbst aufzurufen. Jeder andere Aufruf muss ein kleineres n übergeben, damit der Basisfall erreicht wird.
advice-no-moves = Prüfe, ob die Funktion aufgerufen wird und ob sie auch für n = 1 einen Zug ausgibt.
advice-fixed-size = Die Funktion arbeitet schon für jedes n. Nur ihr erster Aufruf muss sich ändern und die Zahl übergeben, die das Programm erhält.
grade-at-size = { $what } ({ counted-pieces })
grade-fixed-size = das Programm beachtet die übergebene Größe nicht und wurde deshalb bei seiner eigenen Größe bewertet: n = { $sizes }
grade-chosen-among = bewertet wurde die Datei `{ $file }`, nicht { $others }
grade-late = verspätet abgegeben
grade-task = alle { pieces } von { $from } nach { $to } bringen
counted-students = { $count } { $count ->
    [one] Person
   *[other] Personen
}
grade-summary = { counted-students }: { $scored } mit Punktzahl und { $doubted } zu prüfen
concern-another-file = `{ $file }` wurde ebenfalls abgegeben und bekäme eine andere Punktzahl
concern-not-run = es ist ein Programm und muss zum Bewerten ausgeführt werden
concern-no-program = es wurde keine eigene .{ $ending }-Datei abgegeben, nur { $files }
concern-silent = es gibt bei keiner Größe Züge aus; wenn es nur eine Funktion definiert, braucht es ein aufrufendes Programm
concern-silent-function = seine Funktion gibt keine Züge aus und liefert auch keine zurück
concern-wants-other-arguments = es nimmt die Argumente nicht an, die der Befehl ihm gibt
concern-typed-out = seine Züge stehen fertig im Quelltext und werden nicht berechnet
concern-refuses-a-size = es löst andere Größen und lehnt diese vielleicht absichtlich ab
concern-slow = seine Züge waren erlaubt, bis die Zeit ablief; vielleicht ist es nur langsam
concern-right-when-larger = es ist bei jeder höheren Größe richtig; diese wurde vielleicht falsch gelesen
concern-wants-an-argument = es scheint die Größe als Argument zu erwarten; ergänzen Sie {"{n}"} im Befehl
concern-wants-more-input = es verlangt mehr Eingaben als die Größe
concern-lacks-something-here = es braucht eine Bibliothek oder einen Bildschirm, die es hier nicht gefunden hat
concern-fails-after-solving = es gibt eine ganze Lösung aus und scheitert erst danach oder hört nicht auf
concern-small-fixed-size = es löst immer die Aufgabe für { counted-pieces }, und das zeigt noch nicht, dass es richtig ist
concern-shared-failure = kein Programm der Klasse hat einen Zug ausgegeben, also liegt der Fehler vielleicht im Befehl
concern-slow-build = seine Übersetzung hat zu lange gedauert
concern-not-started = es ließ sich nicht starten: { $cause }
points-share = { $share } % für { $verdict ->
    [shortest] eine Lösung mit den wenigsten Zügen
    [solved] eine längere Lösung
    [wrong-peg] ein Ende am falschen Platz
    [unfinished] erlaubte Züge, die zu früh aufhören
   *[illegal] Züge, die eine Regel verletzen
}
points-rule = Die volle Punktzahl ist { $most }. Es gibt { $shares }, und sonst nichts.
points-mean = Die Punktzahl eines Programms ist der Durchschnitt über die Größen, bei denen es bewertet wurde.
points-fixed-size = Ein Programm, das die Größe nicht beachtet, behält davon { $share } %.
grades-title = Punkte und Rückmeldungen
grades-mean = Der Durchschnitt liegt bei { $score } von { $most }.
grades-programs = <b>Einige dieser Dateien sind Programme, und keines wurde ausgeführt.</b> Mit diesem Befehl in einem Terminal werden sie ausgeführt und bewertet:
grades-marks = Die Punkte
grades-marks-about = Eine Zeile pro Person, für eine Tabellenkalkulation.
grades-gradebook = Ihre Bewertungstabelle
grades-gradebook-about = Ihre eigene Datei mit den Punkten, fertig zum Hochladen.
grades-feedback = Rückmeldungen zum Verteilen
grades-feedback-about = Eine Seite pro Person. Laden Sie die ZIP-Datei unverändert hoch.
grades-mistakes-about = Eine Folie pro Fehler, ohne Namen.
grades-why-look = Diese Arbeiten haben keine Punktzahl, weil das Ergebnis ungerecht sein könnte. Sehen Sie sie an und vergeben Sie die Punkte selbst.
grades-provisional = Wenn die Ergebnisse stimmen, sind es { $score } von { $most } Punkten.
grades-show-work = Die Arbeit anzeigen
legal-question-on-screen = Jeder Pfeil zeigt einen Zug. Ist der Zug erlaubt? Wähle „Ja“ oder „Nein“.
start-legal-on-screen = { $legal ->
    [true] Der Zug im ersten Bild ist erlaubt, denn die { piece } kommt nicht { de-onto } eine { smaller } { piece }. Wähle „Ja“.
   *[false] Der Zug im ersten Bild ist nicht erlaubt, denn { $reason }. Wähle „Nein“.
}
next-position-question-on-screen = Führe den Zug auf dem zweiten Spielfeld aus.
next-position-hint-on-screen = Nur eine { piece } wechselt den Platz.
strip-question-on-screen =
    Du sollst { $aim }. Mache dazu genau { counted-moves }. Mache auf jedem Spielfeld einen Zug. Jedes Spielfeld beginnt
    mit der Stellung, mit der das vorige endet.
strip-hint-on-screen = Welche { piece } muss zuerst ans Ziel? Wo müssen die anderen { pieces } warten?
tries-question-on-screen =
    Bringe { de-einen } ganz{ de-en } { tower } von { $from } nach { $to }. Jedes Spiel, das du zu Ende spielst, kommt in die
    Tabelle. Versuche es dann noch einmal. Schaffst du es mit weniger Zügen?
table-question-on-screen =
    Beginne mit { de-einem } { tower } { on } { peg } { $from }. Wie viele Züge brauchst du mindestens, um alle { pieces } { on } { peg }
    { $to } zu bringen? Jedes Spiel, das du zu Ende spielst, kommt in die Tabelle. Finde die übrigen Zahlen heraus und gib sie ein.
per-disc-hint-on-screen = Spiele langsam und führe auf Papier eine Strichliste.
plot-question-on-screen =
    Gib für 1 bis { counted-pieces } ein, wie viele Züge mindestens nötig sind. Jede Zahl erscheint als Punkt im Diagramm.
legend-moves = Sie brauchen genau { $gap } Züge. Du darfst die Zahl mit einer Potenz schreiben.
legend-years = Auf ganze Milliarden gerundet sind das { $gap } Milliarden Jahre.
illegal-move-number = Der erste Zug, der gegen die Regeln verstößt, ist Zug { $gap }. Erkläre, warum.
illegal-move-hint-on-screen = Zeichne die Stellung auf Papier und ändere sie nach jedem Zug.
solve-par-on-screen = Eine Lösung hat <b>{ $count }</b> { $count ->
    [one] Zug
   *[other] Züge
}. Findest du eine ebenso kurze Lösung? Spiele sie unten auf dem Spielfeld.
solve-opening-on-screen = Die ganze Lösung ist lang. Suche eine möglichst kurze Lösung und spiele ihren Anfang ({ counted-moves }).
call-tree-question-on-screen =
    Das ist der Baum der Aufrufe für { $call }. Unter jedem Aufruf stehen der Reihe nach die beiden Aufrufe, die er auslöst.
    Wähle die Argumente jedes Aufrufs und nummeriere die Züge in der Reihenfolge der Ausgabe.
call-tree-prints = { $call } gibt Zug Nummer { $gap } aus.
call-tree-hint-on-screen =
    Fülle Ebene für Ebene aus. Ein Aufruf gibt seinen eigenen Zug nach allen Zügen seines ersten Aufrufs und vor denen
    seines zweiten aus.
start-call-tree-on-screen = In der ersten Zeile steht der Aufruf selbst. Er gibt den mittleren Zug aus, { $from } → { $to }. Das ist Zug Nummer 4.
stack-question-on-screen =
    { $call } läuft und gibt gerade Zug Nummer { $number } aus. Welche Aufrufe haben begonnen und sind noch nicht beendet?
    Die Liste beginnt mit dem ältesten Aufruf.
output-question-on-screen = Überlege, was { $call } ausgibt, ohne es auszuführen. Spiele diese Züge auf dem Spielfeld.
output-hint-on-screen = Bestimme zuerst den mittleren Zug.
bug-first-call = Der erste Aufruf
bug-second-call = Der zweite Aufruf
bug-they-wrote = In der Abschrift steht { $call }
recurrence-formula = Die Formel lautet also \(T_n =\) { $gap }
binary-question-on-screen =
    { CAPITAL(de-ein) } { tower } aus { counted-pieces } wird auf kürzestem Weg von { $from } nach { $to } gebracht. Bestimme
    Zug { $number } aus der Binärdarstellung von { $number }, ohne alle Züge aufzulisten, und baue die Stellung danach auf.
binary-move = Zug { $number } bringt { piece } { $piece } von { $from } nach { $to }.
variants-fewest = Die Mindestzahl an Zügen ist { $gap }. Gib deine Rekursionsgleichung und deinen Rechenweg an.
distance-length = Der Abstand beträgt { $gap } Züge. Gib die Beschriftungen entlang deines Weges ein.
follow-question-on-screen = { $number ->
    [0] Baue die Startstellung auf.
   *[other] Baue die Stellung nach Zug { $number } auf.
}
follow-hint-on-screen = Führe die Züge einen nach dem anderen auf dem Spielfeld aus.
finish-whole-on-screen = Erreiche das Ziel mit möglichst wenigen Zügen.
finish-opening-on-screen = Spiele auf einem kürzesten Weg zum Ziel weiter ({ counted-moves }).
iterative-question-on-screen =
    Das ist die Stellung nach Zug { $done }, und die { smallest } { piece } wandert in Richtung { $way }. Spiele die nächsten
    { counted-moves }. Der erste dieser Züge hat eine ungerade Nummer.
gray-code-which = In Zug { $number } wird { piece } { $gap } bewegt. Erkläre, woran du das erkennst.
sierpinski-path-on-screen = Verfolge den kürzesten Weg von <b>{ $from }</b> nach <b>{ $to }</b>. Er hat { $gap } Züge.
circling-hint-on-screen = Spiele langsam. Trage nach jedem Zug in der Zeile der bewegten { piece } ein, wo sie gelandet ist.
book-notation-on-screen = Die ersten Züge sind schon gemacht. „7 nach { $to }“ bedeutet, dass die 7 ans Ende von Spalte { $to } kommt.
free-the-ten-deal-on-screen = Das Buch löst diese Patience in vier Etappen.
strategy-which = Als Nächstes kommt die { $gap }. Erkläre, welche Karten im Weg sind und wo sie liegen müssen.
geometric-both = <var>\(v_n =\) { $v }</var> und <var>\(u_n =\) { $u }</var>
geometric-power = \(2^n\)
geometric-value = \(u_({ $n }) =\) { $gap }
threshold-least = Die kleinste Anzahl ist { $gap }. Gib deinen Rechenweg an.
class-results-question-on-screen =
    Versetze jed{ de-en } { tower } und versuche, dein eigenes Ergebnis zu verbessern. Dein Rekord kommt in die Tabelle.
class-results-best-on-screen = Mein Rekord
write-moves-question-on-screen =
    Bringe dies{ de-en } { tower } aus { counted-pieces } mit möglichst wenigen Zügen von { $from } nach { $to }. Spiele unten
    auf dem Spielfeld.
write-moves-hint-on-screen = Wo müssen die anderen { pieces } liegen, wenn die { largest } { piece } bewegt wird? Bringe sie zuerst dorthin.
conjecture-question-on-screen =
    Bringe { de-einen } { tower } von { $from } nach { $to }. Für jede Größe kommt die kleinste Anzahl an Zügen, die du findest,
    in die Tabelle.
test-it-hint-on-screen = Wo müssen die anderen drei { pieces } liegen, wenn die { largest } { piece } bewegt wird?
write-function-question-on-screen = { $tier ->
    [support] Ergänze die beiden fehlenden Zeilen.
    [extension] Schreibe die Funktion so, dass ihr Basisfall <code>{ $n }</code> = 0 ist, bei dem es nichts zu bewegen gibt. Nur eine einzige Zeile soll etwas ausgeben.
   *[core] Gib die ganze Funktion mit ihren Einrückungen ein, ohne noch einmal auf die gemischten Zeilen zu schauen. Kennzeichne den Basisfall und den Rekursionsfall mit Kommentaren.
}
neighbours-formula = Die Formel lautet \(a_n =\) { $gap }. Zeige, wie du sie gefunden hast.
neighbours-formula-answer = \(3^n - 1\)
formula-question-on-screen = Fülle die Tabelle aus. Vergleiche dann ihre Zahlen mit den Zweierpotenzen und finde so die Formel.
conjecture-rule-answer-on-screen = Richtig ist jede Regel, die passt. „Plus 2, dann plus 4, dann plus 6“ ergibt 13. „Verdoppeln und 1 addieren“ ergibt 15.
distance-answer-on-screen = { counted-moves }: { $path }. Jeder gleich kurze Weg ist richtig.
write-moves-title-on-screen = Spiele den besten Weg
three-steps-hint-on-screen = In Schritt 1 und Schritt 3 löst du dasselbe Rätsel eine Nummer kleiner. Wie viele Züge hast du für diese Größe gebraucht?
threshold-hint-on-screen = Isoliere in (a) die Zweierpotenz, bevor du logarithmierst. In (b) muss die Schleife weiterlaufen, solange \(u\) die Schranke nicht überschritten hat.
induction-hint-on-screen = Nimm an, die Formel gilt für \(k\). Schreibe die Rekursion für \(T_(k+1)\) auf und setze für \(T_k\) die Formel ein.
easy-deal-question-on-screen = Bilde eine Sequenz. Die Spalte darfst du dir aussuchen. Du kannst es in { de-moves-dativ } schaffen.
homework-heading = Hausaufgabe
homework-no-script =
    Diese Seite muss in einem Webbrowser geöffnet werden. Wenn du gerade eine Vorschau siehst, lade die Datei herunter und
    öffne sie noch einmal. Wenn du ein iPad oder ein iPhone benutzt, bitte deine Lehrkraft um einen Link.
homework-pick-name = Wähle deinen Namen.
homework-choose = Auswählen …
homework-not-listed = Mein Name steht nicht in der Liste
homework-type-name = Gib deinen Vornamen und deinen Nachnamen ein.
homework-name-needed = Deine Lehrkraft muss wissen, von wem diese Arbeit ist. Bitte gib deinen Namen an.
homework-begin = Anfangen
homework-whose = { $name } hat diese Hausaufgabe auf diesem Gerät schon angefangen. Bist du das?
homework-it-is-me = Ja, weitermachen
homework-not-me = Nein, das bin ich nicht
homework-pupil = Das ist die Arbeit von { $name }.
homework-any-pupil = jemandem aus der Klasse
homework-leave = Person wechseln
homework-not-kept = Dieser Browser kann deine Arbeit nicht speichern. Gib sie ab, bevor du diese Seite schließt oder neu lädst.
homework-site-is-full =
    Deine Antworten sind so lang, dass die Lernplattform sie nicht bis zum nächsten Besuch speichern kann. Gib deine Arbeit ab,
    bevor du an ein anderes Gerät wechselst.
homework-site-failed = Die Lernplattform hat deine Arbeit nicht angenommen.
homework-not-a-number = Gib hier eine Zahl ein.
homework-not-a-formula = Das lässt sich nicht als Formel lesen.
homework-how-to-type = Tippe 5^(n+2) für 5ⁿ⁺² und b_(n-1) für bₙ₋₁.
homework-read-as = Das wird so gelesen:
homework-chart = Ein Diagramm der Zahlen in deiner Tabelle.
homework-hand-in-heading = Wenn du fertig bist
homework-all-answered = Du hast alle Aufgaben beantwortet.
homework-unanswered = Bei diesen Aufgaben fehlt noch eine Antwort: { $numbers }.
homework-hand-in = Abgeben
homework-file-saved = Deine Antworten stehen in der Datei „{ $file }“ in deinen Downloads. Schicke diese Datei jetzt an deine Lehrkraft.
homework-as-text = Wenn du nur Text schicken kannst, kopiere stattdessen diesen ganzen Text und füge ihn ein.
homework-copy = Text kopieren
homework-copied = Der Text ist kopiert.
homework-not-copied = Der Text ist markiert. Kopiere ihn mit der Tastatur oder über das Menü.
homework-sent = Deine Arbeit wurde an deine Lehrkraft geschickt.
homework-changed = Du hast seit der Abgabe eine Antwort geändert. Gib noch einmal ab, damit deine Lehrkraft die Änderung bekommt.
board-how-to-play = Ziehe eine { piece } an ihren neuen Platz oder tippe erst auf ihr{ de-en } { peg } und dann auf { de-einen } ander{ de-en } { peg }.
board-how-to-set = Verschiebe die { pieces } so, dass sie deine Antwort zeigen.
board-placed = { piece } { $piece } liegt { on } { peg } { $peg }.
board-without-dragging = Ohne Verschieben antworten
board-where-is = { piece } { $piece }:
board-set = Das ist meine Antwort
board-clear = Meine Antwort löschen
board-sizes = Anzahl der { pieces }:
board-best-counts = Dein bestes Spiel bleibt gespeichert (Züge: { $number }).
board-done = Du hast das Ziel erreicht.
board-enough = Mehr Züge musst du nicht spielen.
board-too-many = Dieses Spiel ist zu lang zum Speichern. Bitte beginne von vorn.
board-again = Noch einmal spielen
board-moves = Deine Züge
practice-right = Das ist richtig.
practice-wrong = Das ist noch nicht richtig.
practice-longer = Du hast das Ziel erreicht, aber es geht kürzer.
practice-unsure = Diese Antwort lässt sich hier nicht prüfen. Vergleiche sie mit der Lösung.
practice-hint = Gib mir einen Tipp
practice-hint-given = Tipp:
practice-solution = Lösung zeigen
practice-solution-locks = Danach kannst du deine Antworten zu dieser Aufgabe nicht mehr ändern.
practice-solution-shown = Vergleiche deine Antworten mit der Lösung.
practice-answer = Lösung:
marked-whose = Das ist die korrigierte Hausaufgabe von { $name }.
marked-nothing = Deine Hausaufgabe ließ sich nicht korrigieren. Bitte öffne sie und gib sie noch einmal ab.
marked-no-score-yet = Deine Lehrkraft muss sich einige deiner Antworten noch ansehen. Deshalb gibt es noch keine Punktzahl.
marked-right = Das ist richtig.
marked-longer = Du hast das Ziel erreicht, aber es geht kürzer.
marked-wrong = Das ist nicht richtig.
marked-empty = Hier fehlt die Antwort.
marked-by-your-teacher = Deine Lehrkraft hat das nicht bewertet.
marked-marks = { $count } von { $most }
marked-model = Musterlösung:
marked-one-way = Ein kürzester Weg:
marked-game = Das Spiel mit { counted-pieces } noch einmal ansehen: { $what }
marked-rule = Die volle Punktzahl ist { $most }, und jede Aufgabe zählt gleich viel. Innerhalb einer Aufgabe ist ein Spiel oder eine Erklärung zwei Punkte wert und jede andere Antwort einen. Für ein Spiel, das länger ist als nötig, gibt es einen Punkt. Erklärungen zählen erst, wenn die Lehrkraft sie bewertet hat. Wo die Antwort eine Zugzahl ist, ist nur die kleinste richtig. In einer Tabelle mit Versuchen zählt der beste Versuch als Spiel.
marked-column = { $number }. { $title } (%)
game-unfinished = { counted-moves }, ohne das Ziel zu erreichen
game-illegal = Zug { $number } verstößt gegen die Regeln
marks-why-look = Hier gibt es noch keine Punktzahl. Bewerten Sie die Antworten weiter unten. Wo es nichts zu bewerten gibt, legen Sie die Punktzahl selbst fest.
marks-so-far = Die bisherigen Bewertungen ergäben { $score } von { $most } Punkten.
marks-set-aside = Diese Dateien wurden nicht korrigiert:
marks-grid = Wer was verstanden hat
marks-grid-about =
    Öffnen Sie einen Namen oder eine Bewertung, um die Antworten zu sehen und die Spiele abzuspielen. Ein Strich steht für eine
    fehlende Antwort und ✎ für eine Antwort, die Sie noch bewerten müssen.
marks-waiting = von Ihnen zu bewerten
marks-whole-class = Die ganze Klasse
marks-percent = { $count } %
marks-commonest = Die häufigste falsche Antwort zu jeder Aufgabe
marks-they-gave = Die Antwort war:
marks-longer-game = Das Ziel wurde erreicht, aber mit zu vielen Zügen.
marks-unfinished-game = Die Züge führten nicht zur verlangten Stellung.
marks-to-score = Antworten, die Sie selbst bewerten
marks-to-score-about =
    Hier stehen die Erklärungen und alle kurzen Antworten, die vielleicht richtig sind, obwohl das Lösungsblatt sie nicht kennt.
    Sobald Sie in einer Aufgabe eine Erklärung bewerten, zählen die Erklärungen dieser Aufgabe für die ganze Klasse. Bewerten Sie
    sie deshalb alle.
marks-save = Meine Bewertungen übernehmen
marks-scored = Sie haben { $count } von { $total } bewertet.
marks-not-used-yet = Die Punktzahlen auf dieser Seite enthalten diese Bewertungen noch nicht.
marks-scores-file = meine-bewertungen
marks-after-saving =
    Im Studio aktualisiert diese Schaltfläche alle Punktzahlen. Außerhalb des Studios speichert sie eine Datei: Lassen Sie den
    Klassensatz mit dieser Datei noch einmal korrigieren, dann gehen Ihre Bewertungen in die Punktzahlen, die Rückmeldungen und
    die Bewertungstabelle ein.
marks-files = Dateien zum Aufbewahren und Verteilen
marks-feedback-has-answers = Die Seiten zeigen die richtigen Antworten.
homework-waiting = { $count ->
    [one] eine Antwort zu Aufgabe { $numbers } wartet
   *[other] Antworten zu den Aufgaben { $numbers } warten
} auf Ihre Bewertung
homework-missing = für diese Personen aus der Klassenliste wurde keine Abgabe korrigiert: { $names }
homework-not-counted = die Erklärungen in { $count ->
    [one] Aufgabe
   *[other] den Aufgaben
} { $numbers } gehen erst in die Punktzahlen ein, wenn Sie sie unter „{ marks-to-score }“ bewerten
homework-stale-scores = { $count ->
    [one] eine Ihrer Bewertungen gehört zu einer Antwort, die geändert wurde oder fehlt, und wurde daher nicht verwendet
   *[other] { $count } Ihrer Bewertungen gehören zu Antworten, die geändert wurden oder fehlen, und wurden daher nicht verwendet
}
homework-was-practice = diese Hausaufgabe war zum Üben gedacht, daher konnten alle ihre Antworten prüfen und es noch einmal versuchen
hand-in-none = das ist keine Abgabe; die Person muss auf „{ homework-hand-in }“ drücken und die Datei oder den Text schicken, den sie dann erhält
hand-in-is-the-page =
    das ist die Seite der Hausaufgabe selbst, die keine Antworten enthält; die Person muss auf „{ homework-hand-in }“ drücken und
    die Datei schicken, die sie dann erhält
hand-in-cut-short = ein Teil der Abgabe fehlt; die Person muss den ganzen Text schicken
hand-in-damaged = die Abgabe wurde verändert oder beschädigt; die Person muss noch einmal abgeben
hand-in-newer = die Abgabe wurde mit einer neueren Version dieses Programms erstellt
hand-in-too-large = die Abgabe ist größer als { $megabytes } MB
hand-in-too-many = die Datei enthält mehr als { $most } Abgaben
hand-in-foreign = das ist die Arbeit von { $name } zu einer Hausaufgabe, die nicht zu diesem Lösungsblatt gehört; vielleicht wurde sie mit anderen Einstellungen erstellt
hand-in-repeated = mehrmals abgegeben; korrigiert wurde die neueste Abgabe, `{ $file }`, und nicht { $others }
hand-in-two-works =
    unter diesem Namen gibt es verschiedene Arbeiten, vielleicht von zwei Geräten oder zwei Personen; korrigiert wurde die
    neueste, `{ $file }`, und nicht { $others }
hand-in-other-name = der Name in der Abgabe lautet { $name }
hand-in-not-on-the-list = dieser Name steht nicht in der Klassenliste
hand-in-shared = dieselbe Arbeit wurde auch von { $names } abgegeben
hand-in-namesake = dies ist `{ $file }`; eine andere Arbeit trägt denselben Namen und hat eine eigene Zeile
key-too-large = die Datei ist größer als { $megabytes } MB
key-is-the-pupils-page = das ist die Seite für die Klasse; das Lösungsblatt ist die andere Datei, deren Name auf -key.html endet
key-unknown = das ist nicht das Lösungsblatt einer Hausaufgabe; mit dem Lösungsblatt eines gedruckten Arbeitsblatts lassen sich keine Abgaben korrigieren
key-damaged = dieses Lösungsblatt ist beschädigt; erstellen Sie die Hausaufgabe mit denselben Einstellungen noch einmal, um ein neues zu erhalten
key-newer = die Datei wurde mit einer neueren Version dieses Programms erstellt
scores-unknown = das ist keine Datei mit Bewertungen, die mit „{ marks-save }“ gespeichert wurde
request-needs-a-key = diese Dateien sind abgegebene Hausaufgaben, daher wird zum Korrigieren das Lösungsblatt der Hausaufgabe gebraucht
request-no-hand-ins = keine dieser Dateien ist eine Abgabe zu der Hausaufgabe, zu der dieses Lösungsblatt gehört; nehmen Sie das Lösungsblatt, das zusammen mit der Datei für die Klasse erstellt wurde
unusable-nothing-to-answer = keine dieser Aufgaben hat ein Feld für eine Antwort
caution-left-to-the-teacher = in { $count ->
    [one] Aufgabe
   *[other] den Aufgaben
} { $numbers } kann das Programm eine Lücke nicht korrigieren, daher tippt die Klasse ihre Antworten ein, und Sie bewerten sie selbst
remark-homework = geben Sie der Klasse nur die Hausaufgabe und behalten Sie das Lösungsblatt, denn Sie brauchen es zum Korrigieren der Abgaben
remark-package =
    ein SCORM-Paket korrigiert sich selbst, daher enthält es die Lösungen, und wer es darauf anlegt, kann sie finden: Es eignet sich
    für Hausaufgaben, aber nicht für eine Prüfung. Erklärungen gehen nicht in seine Punktzahl ein. Es wurde mit einem SCORM-Simulator
    getestet, aber nicht auf einer echten Lernplattform
warning-homework-language = die Hausaufgabe ist in einer anderen Sprache ({ $code }) als diese Bewertungen und Rückmeldungen
scope-no-key = das Lösungsblatt legt fest, wie eine Hausaufgabe korrigiert wird
grades-fixed-sizes = eine feste Größe hat nichts gekostet, und die Programme von { $count } aus der Klasse haben eine; um das zu ändern, ergänzen Sie die Punkte zum Beispiel um fixed-size=50
grades-nobody-solves = niemand hat die Aufgabe gelöst; prüfen Sie, ob es die ist, die Sie gestellt haben
grades-everyone = Die ganze Klasse
grades-student = Name
grades-id = ID
grades-score = Punkte von { $most }
grades-by-size = Ergebnis nach Anzahl der { pieces }
feedback-title = { game-name }: deine Rückmeldung
feedback-score = <b>{ $score }</b> von { $most }
feedback-no-score-yet = Deine Arbeit ließ sich nicht sicher automatisch bewerten, deshalb vergibt deine Lehrkraft die Punkte. Die folgende Rückmeldung wird deiner Arbeit vielleicht nicht gerecht.
feedback-file = Auf dieser Seite geht es um deine Datei <code>{ $file }</code>.
feedback-program-right = Gut gemacht! Bei jedem Versuch waren die Züge deines Programms erlaubt, und es brauchte nicht mehr Züge als die beste bekannte Lösung.
feedback-list-right = Gut gemacht! Du hast die Aufgabe gelöst und keinen Zug verschenkt.
feedback-what-went-wrong = Was schiefgegangen ist
feedback-room-to-improve = Du hast die Aufgabe gelöst, aber es geht kürzer
feedback-smallest-wrong = Der erste Fehler zeigt sich bei { counted-pieces }
feedback-smallest-longer = Es funktioniert, aber bei { counted-pieces } geht es kürzer
feedback-own-message = Das ist die Fehlermeldung:
feedback-output-line = Zeile { $number } der Ausgabe deines Programms lautet:
feedback-list-line = Zeile { $number } deiner Datei lautet:
feedback-better-line = Der beste Zug an dieser Stelle ist:
feedback-printed = Das hat dein Programm ausgegeben:
feedback-handed-in = Das steht in deiner Datei:
feedback-cause = Woran es liegt
feedback-source-line = Zeile { $number } deines Programms lautet:
feedback-mended-line = Richtig wäre:
feedback-each-size = Alle bewerteten Größen
mistakes-title = Die häufigsten Fehler
mistakes-about = Diese Folien nennen niemanden und können deshalb der Klasse gezeigt werden.
mistakes-none = In den bewerteten Arbeiten gibt es keinen Fehler zu zeigen.
mistakes-answer = Antwort zeigen
mistake-made-by = Das ist { $count } von { $total } passiert.
mistake-printed-by = Bei { $count } von { $total } waren es genau die Züge dieser Funktion.
mistake-caption = Die Aufgabe: { $task }. { $event }.
mistake-move = Zug { $number }: { $step }
mistake-at-the-end = Hier enden die Züge
mistake-wrong-order = Die Argumente sind vertauscht
mistake-missing-call = Ein rekursiver Aufruf fehlt
mistake-base-case = Der Basisfall liegt um 1 daneben
mistake-misplaced-move = Der Zug kommt zur falschen Zeit
mistake-larger-on-smaller = Eine { de-larger } { piece } darf nicht { de-onto } eine { smaller } { piece }
mistake-not-there = Die { piece } ist nicht frei oder nicht da
mistake-illegal = Ein Zug verstößt gegen die Regeln
mistake-detour = Es funktioniert, aber es geht kürzer
mistake-wrong-peg = { CAPITAL(de-der) } { tower } landet am falschen Platz
mistake-unfinished = Die Züge hören zu früh auf
mistake-fixed-size = Die Größe steht fest im Code
mistake-endless-recursion = Die Rekursion endet nie
mistake-endless-loop = Das Programm hört nie auf
mistake-compile-error = Das Programm lässt sich nicht übersetzen
mistake-crash = Das Programm stürzt ab
mistake-which-line = Welche Zeile ist schuld, und wie muss sie lauten?
mistake-what-is-missing = Welche Zeile fehlt, und wohin gehört sie?
mistake-which-move = Welcher Zug wäre hier besser?
mistake-what-comes-next = Was ist von hier aus der beste Zug?
mistake-where-is-the-size = Diese Funktion arbeitet für jedes n. Woher soll n kommen?
mistake-what-stops-it = Diese Funktion endet. Welche Teile sorgen dafür?
mistake-when-to-stop = Woran erkennt ein Programm, dass diese Aufgabe gelöst ist?
mistake-first-message = Diese Funktion lässt sich übersetzen. Wo weicht eure Funktion davon ab?
mistake-try-the-smallest = Dieser kleine Fall genügt, um den Fehler zu zeigen. Was macht jede Zeile eures Programms damit?
mistake-best-move = Der beste Zug ist: { $step }.
mistake-no-move-needed = Hier ist kein Zug nötig, denn die Aufgabe ist schon gelöst.
gradebook-filled = die Spalte „{ $column }“ enthält jetzt die Punkte von { counted-students }
gradebook-not-in-it = haben abgegeben, passen aber zu keiner einzelnen Zeile der Bewertungstabelle: { $names }
gradebook-no-work = stehen in der Bewertungstabelle, aber ohne gefundene Abgabe, und bleiben unverändert: { $names }
gradebook-in-doubt = von Ihnen nach der Prüfung einzutragen: { $names }
gradebook-replaced = eine frühere Punktzahl wurde ersetzt bei { $names }
gradebook-kept = die Zelle enthält ein Wort statt einer Punktzahl und bleibt deshalb erhalten bei { $names }
gradebook-other-name = über die Nummer einer Zeile mit anderem Namen zugeordnet: { $names }
gradebook-other-maximum = die volle Punktzahl ist { $most }, aber die Bewertungstabelle hat das Maximum { $theirs }
gradebook-no-maximum = die Höchstpunktzahl der Bewertungstabelle ist nicht lesbar, daher gelten die Punkte für ein Maximum von { $most }
gradebook-too-large = eine Bewertungstabelle darf höchstens { $megabytes } MB groß sein
gradebook-unknown = das ist weder die Bewertungstabelle von Moodle, deren Zeilen wie „Teilnehmer/in123“ beginnen, noch die von Canvas mit den Spalten Student und ID; geben Sie die CSV-Datei so an, wie die Plattform sie geschrieben hat
gradebook-no-grades = sie hat keine Spalte für eine Aufgabe, die mit Punkten bewertet wird
gradebook-which-column = geben Sie an, welche Spalte ausgefüllt werden soll: { $columns }
points-malformed = `{ $text }` ist kein Name mit einer ganzen Prozentzahl wie solved=60; die Namen sind { $names }
command-malformed = schreiben Sie ein Programm und seine Argumente, mit geschlossenen Anführungszeichen und höchstens { $most } Zeichen
command-needs-a-shell = keine Shell führt diesen Befehl aus, deshalb würde `{ $sign }` nicht wirken; geben Sie Übersetzen und Ausführen als zwei Befehle an
command-unknown-slot = { $slot } steht für nichts; ein Befehl kann { $slots } enthalten
command-size-in-build = ein Programm wird einmal für alle Größen übersetzt, deshalb darf der Befehl dazu kein { $slot } enthalten
command-not-started = { $tool } lässt sich nicht starten: { $cause }
command-no-programs = keine der Dateien hat die Endung einer hier bekannten Programmiersprache wie .py, .java oder .c
command-sizes = Programme werden mit 1 bis { $most } Teilen ausgeführt

## Warum ein Zug verboten ist

refusal = Zug { $number }: { $reason }
illegal-no-such-peg = { peg } { $peg } gibt es nicht
illegal-no-such-piece = { piece } { $piece } gibt es nicht
illegal-empty = { peg } { $peg } ist leer
illegal-elsewhere = { piece } { $piece } liegt { on } { peg } { $peg }, nicht { on } { peg } { $named }
illegal-buried = { $game ->
    [patience] { piece } { $piece } liegt nicht am Ende ihrer { peg }: { piece } { $other } verdeckt sie
   *[other] { piece } { $piece } liegt unter { piece } { $other }
}
illegal-same-peg = { piece } { $piece } liegt schon { on } { peg } { $peg }
illegal-forbidden = Die { rule-name } erlaubt keinen Zug von { peg } { $from } { on } { peg } { $to }
illegal-larger = { piece } { $piece } darf nicht { de-onto } die { smaller } { piece } { $other } gelegt werden

## Ausgegebene Ergebnisse

check-line = Zeile { $number }: { $text }
check-better = besser: { $step }
check-next = bester nächster Zug: { $step }
check-bug = passt zu einem Programm mit diesem Fehler: { $bug }
check-assumed = angenommen: { $assumptions }
check-file-column = Datei
check-verdict-column = Ergebnis
check-moves-column = Züge
check-notes-column = Bemerkungen
check-with-bug = { $notes }; vermutlicher Fehler: { $bug }
check-with-assumed = { $notes } [angenommen: { $assumptions }]
check-summary = { counted-files }: { $verdicts }
check-needs-a-look = bitte prüfen
check-count-to-look-at = { $count } zu prüfen
check-left-out = ausgelassen, weil es keine Schülerarbeiten sind: { $files }
marks-illegal-move = Erster verbotener Zug
marks-first-detour = Erster Umweg
marks-shortest = Kleinste bekannte Zugzahl
marks-better-move = Ein besserer Zug
marks-bug = Wahrscheinlicher Fehler
marks-assumed = Was angenommen wurde
census-shortest = Minimum
census-deals = Auslagen
census-summary = { $count } { $count ->
    [one] Auslage geht
   *[other] Auslagen gehen
} auf: Median { $median }, Mittelwert { $mean }, Summe { $sum }
census-extreme = { $end ->
   *[easiest] am leichtesten
    [hardest] am schwersten
}: { counted-moves }, { $deals } { $deals ->
    [one] Auslage
   *[other] Auslagen
}, etwa { $examples }

## Hinweise und Warnungen

about-file = { $file }: { $what }
remark-dealt = die Auslage ist { $deal }
remark-assumed = angenommen: { $assumptions }
remark-only-in-solve = Ihre Vorgabe steht in der Aufgabe „{ solve-title }“; die übrigen behandeln das klassische Spiel
remark-level-kept = mit einer gemischten Auslage oder ausgewählten Übungen ist die Stufe „{ $level }“; wählen Sie die Stufe „{ $usual }“, um die übliche Stunde zu diesem Spiel zu behalten
remark-classic-sheet = diese Stunde hat das klassische Blatt, weil Ihre Vorlagen es ändern oder älter sind als die drei Blätter; wählen Sie eines davon, um es stattdessen zu erhalten
remark-own-deals = die Auslage in „{ solve-title }“ ist nicht die der Aufgabe, sondern wird für jede Person gemischt; sollen alle dieselbe bekommen, tragen Sie sie als Start ein
warning-puzzle-not-on-sheet = Ihre Aufgabe steht nicht auf dem Arbeitsblatt; wählen Sie dazu die Übung „{ solve-title }“
remark-only-the-size = von einem einfachen Turm übernimmt das Arbeitsblatt nur die Größe, denn seine kleinste Zugzahl würde andere Fragen beantworten
warning-tasks-differ = die Listen wurden an { $count } verschiedenen Aufgaben gemessen; geben Sie die Aufgabe vor, um einheitlich zu korrigieren
warning-programs = einige dieser Dateien sind Programme, und keines wurde ausgeführt; so werden sie in einem Terminal ausgeführt und bewertet: `{ $command }`
warning-no-feedback = Canvas nimmt für eingetippte Abgaben keine Rückmeldedatei an; schicken Sie diesen Personen ihre Seite selbst: { $names }
remark-shared-by-all = { $count ->
    [one] Aufgabe { $numbers } ist
   *[other] die Aufgaben { $numbers } sind
} für alle gleich
remark-shared-by-neighbours = bei einigen Nachbarn in der Liste { $count ->
    [one] ist Aufgabe
   *[other] sind die Aufgaben
} { $numbers } gleich
remark-shared = { $what }
remark-still-shared = { $what }, weil sich keine Zahlen oder Züge abwandeln lassen
remark-many-frames = dieses GIF hat { $count } Einzelbilder, und Google Präsentationen lehnt Berichten zufolge mehr als { $most } ab; für ein MP4-Video gilt keine solche Grenze
remark-wrong-program = die Ansichten zeigen ein fehlerhaftes Programm, das genau diese Züge ausgibt; das abgegebene kann anders geschrieben sein
remark-log-scale = die Skala ist logarithmisch, denn auf einer linearen läge 2ⁿ − 1 auf der Achse
warning-flattened = bei dieser Skala liegt 2ⁿ − 1 auf der Achse; eine logarithmische würde den Verlauf zeigen
warning-hard-to-play = ein Video mit { $width }×{ $height } und { $rate } Bildern pro Sekunde liegt über Level 5.1 von H.264, und viele Geräte spielen es nicht ab; 3840×2160 mit 30 Bildern liegt noch darin
warning-hurried = die Untertitel wechseln zu schnell zum Lesen; sie brauchen mindestens { $count } Sekunden
remark-unproved = { counted-moves }: { $proof }
remark-solved = { counted-moves }, { $proof }
remark-finished = noch { counted-moves } nach Zug { $played }, { $proof }
remark-moves-in-letters = eine Zugliste wird mit Buchstaben geschrieben: { $letters } stehen für { $names }
warning-old-player-script = Ihre eigene player.js ist älter als die Ansichten und die Größenauswahl, daher fehlt dem Player beides
warning-player-may-tell = Ihre eigene Datei { $file } ist vielleicht älter als der Player für die Klasse; öffnen Sie ihn und prüfen Sie, dass er weder die Lösung noch die kleinste Zugzahl zeigt
warning-hand-ins = diese Dateien sind abgegebene Hausaufgaben; werten Sie sie unter „{ studio-output-grades }“ mit dem Lösungsblatt der Hausaufgabe aus
warning-illegal = die Liste endet an einem verbotenen Zug, { $refusal }
warning-doubt = { check-needs-a-look }: { $cause }
warning-unfinished = die Liste erreicht das Ziel nicht; sie wird gezeichnet, so weit sie reicht
warning-nothing-to-move = der Start erfüllt schon das Ziel, es gibt also nichts zu ziehen; wählen Sie ein anderes Ziel
warning-range-cut-short = der Bereich wurde gekürzt, weil das Spiel mit Zug { $last } endet
warning-missing-glyphs =
    der Schrift fehlen Zeichen für { $characters }, Bilder zeigen dort also leere Kästchen; { advice-font }
warning-beyond-latin = pdfLaTeX hat keine Zeichen für { $characters }; übersetzen Sie mit LuaLaTeX oder XeLaTeX und einer Schrift, die sie enthält, oder erstellen Sie eine PDF-Abbildung
advice-font = die eingebaute Schrift umfasst Lateinisch, Griechisch und Kyrillisch, und Sie können eine eigene angeben
warning-no-effect = `{ $option }` hat hier keine Wirkung: { $scope }
warning-format-unused = eine Anzahl oder eine Stellung wird unverändert ausgegeben, nicht als { $format }
scope-drawing = die Option gilt für Bilder
scope-fixed-picture = der Player passt sich dem Fenster an und zeichnet alle Teile
scope-prose = dieses Format enthält nur Daten
scope-discs = dieses Spiel hat keine Scheiben
scope-spelling = diese Sprache hat nur eine Schreibweise
scope-worded = diese Ausgabe enthält keine Wörter
scope-boards = dieser Baum zeigt keine Stellungen
scope-cards = die Option gilt für ein Spielfeld mit Karten
scope-pegs = die Option gilt für Scheiben auf Stäben
scope-marks = diese Ausgabe zeigt keinen Pfeil für den letzten Zug
scope-calls = diese Ausgabe zeigt keine Aufrufe der Lehrbuchrekursion
scope-code = diese Ausgabe zeigt keinen Code
scope-player = die Option gilt für den Player
scope-timed = der Player hat eine eigene Steuerung
scope-frames = ein animiertes SVG hat keine Einzelbilder
scope-video = die Option gilt für MP4-Videos
scope-film-board = dieser Film zeigt kein Spielfeld
scope-graph-film = nur der Film zum Graphen folgt einer Zugliste
scope-growth-film = nur der Film zum Wachstum hat weitere Kurven
scope-looping = ob sich ein Video wiederholt, wird beim Abspielen eingestellt
scope-powerpoint = die Option gilt für PowerPoint-Dateien
scope-teaching = die Option gilt für den Vortrag
scope-own-layout = der Vortrag gestaltet seine Folien selbst
scope-dots = die Option gilt für PNG, JPEG und WebP
scope-clear = dieses Format hat immer einen Hintergrund
scope-svg = die Option gilt für SVG
scope-own-font = ein TikZ-Bild übernimmt die Schrift seines Dokuments
scope-pages = diese Ausgabe enthält keine Webseiten
scope-sheets = ein Bastelbogen hat immer Originalgröße
scope-white-paper = Papier ist weiß, daher wird das dunkle Farbschema schwarz-weiß gedruckt
scope-light-page = eine Hausaufgabe steht immer auf einer weißen Seite
scope-own-exercises = ein Blatt zu einer Zugliste ist auf jeder Stufe gleich
scope-own-puzzle = das Minimum eines einfachen Turms würde Lösungen verraten, daher beginnt das Blatt mit einer gemischten Stellung
scope-shuffling = hier wird nichts gemischt
scope-par = ohne vorgegebenes Minimum passt jede Auslage
scope-list = es gibt keine Zugliste zu lesen
scope-listing = eine Stellung oder ein Bereich wird immer ab dem ersten Zug gezählt
scope-path = dieser Graph zeigt keinen Weg
scope-chart = die Option gilt für das Diagramm
scope-time-view = die Option gilt für die Zeitansicht
warning-unused-template = { $path } ersetzt keine eingebaute Vorlage und wird daher nur verwendet, wenn eine andere sie einbindet
warning-unused-messages = { $file } enthält Texte, die keinen eingebauten ersetzen und daher nur auf Abruf verwendet werden: { $names }
remark-untranslated = in { $file } { $count ->
    [one] fehlt ein Text, der englisch bleibt
   *[other] fehlen { $count } Texte, die englisch bleiben
}, etwa { $names }
warning-other-catalogue = die Änderungen in Ihrer { $file } gelten nicht für diese Sprache; nehmen Sie sie in { $wanted } vor
warning-own-wording = diese Ihrer Vorlagen enthalten eigenen Text, der nicht übersetzt wird: { $files }
warning-letter-is-a-place =
    als Start oder Ziel bezeichnet der Buchstabe { $letter } Platz { $place } von links, und der heißt { $peg };
    für den Platz namens { $letter } schreiben Sie { $other }
warning-shared-peg-name = zwei Stäbe heißen { $name }

## Das Studio

studio-name = Hanoi-Studio
studio-page-title = { $output } – Hanoi-Studio
studio-separator = { clause-separator }
studio-quoted = „{ $text }“
studio-starting = Wird gestartet …
studio-no-script = Das Studio braucht JavaScript.
studio-no-script-on-an-ipad = Ein iPad führt in einer gespeicherten Datei keines aus; öffnen Sie das Studio dort über einen Link zu einer Website.
studio-too-old = Dieser Browser ist für das Studio zu alt. Nötig ist mindestens Chrome oder Edge 105, Firefox 126 oder Safari 16.4.
studio-no-webassembly = WebAssembly ist in diesem Browser abgeschaltet, und das Studio braucht es. Fragen Sie, wer den Computer betreut, oder versuchen Sie einen anderen Browser.
studio-views = Was erstellt wird
studio-outputs = Welche Art
studio-puzzle = Die Aufgabe
studio-options = Optionen
studio-command = Als Befehl
studio-copy-command = Befehl kopieren
studio-about = Info
studio-close = Schließen
studio-about-purpose =
    Arbeitsblätter, Folien, Diagramme und Korrekturhilfen für den Unterricht zu den Türmen von Hanoi, zum Trilogic-Spiel und zur
    Patience „Turm von Hanoy“.
studio-about-offline =
    Alles geschieht in dieser einen Datei, auf diesem Computer. Sie braucht keine Verbindung und darf auch keine aufbauen; Namen
    und Arbeiten Ihrer Klasse bleiben also hier. Sie dürfen die Datei auf ein gemeinsames Laufwerk kopieren oder im Kollegium weitergeben.
studio-about-served =
    Alles geschieht auf diesem Computer, in dem Programm, das diese Seite bereitstellt. Namen und Arbeiten Ihrer Klasse bleiben
    hier.
studio-about-address =
    Die Adresse enthält Ihre Einstellungen; ein Lesezeichen oder Link stellt sie wieder her. Klassenlisten,
    Schülerdateien und Ihre Vorlagen enthält sie nie: Geben Sie diese nach dem Neuladen erneut an.
studio-about-licence =
    Das Programm steht unter der MIT-Lizenz. Seine Bilder verwenden die Schriften Fira und DejaVu, für die eigene freie
    Lizenzen gelten.
studio-about-translations =
    Die Übersetzungen stammen von einem Sprachmodell und wurden nicht von Muttersprachlern geprüft. Unter
    „{ studio-output-templates }“ können Sie sie verbessern.
studio-about-notices = Lizenzhinweise

studio-view-play = Spielen
studio-view-handouts = Material
studio-view-slides = Folien
studio-view-diagrams = Diagramme
studio-view-solutions = Lösungen
studio-view-marking = Korrektur
studio-view-lesson = Ganze Stunde
studio-output-player = Das Spiel spielen
studio-output-player-about = Die Lösung zeigen oder selbst probieren lassen. Der Download ist eine kleine Seite, die offline läuft.
studio-output-worksheet = Arbeitsblatt
studio-output-worksheet-about = Fertig zum Kopieren, mit Lösungen.
studio-output-homework = Hausaufgabe am Bildschirm
studio-output-homework-about = Eine kleine Datei für die ganze Klasse. Das Lösungsblatt wird mit heruntergeladen und wertet unter „{ studio-view-marking }“ die Abgaben aus.
studio-output-kit = Bastelbogen
studio-output-kit-about = Spielplan und { pieces } in Originalgröße. Drucken Sie mit 100 %.
studio-output-templates = Eigene Texte
studio-output-templates-about = Ändern Sie jeden Satz auf den Blättern, im Player oder in der Stunde.
studio-output-talk = Der Vortrag
studio-output-talk-about = Folien, die zur Idee hinführen, mit Sprechnotizen. In PowerPoint lässt sich jedes Wort ändern.
studio-output-animation = Animation
studio-output-animation-about = Ein GIF für jede Folie, ein Video zum Anhalten oder eine Grafik für eine Webseite.
studio-output-film = Film
studio-output-film-about = Ein Film von unter einer Minute, der eine Idee erklärt, mit Untertiteln und ohne Ton.
studio-output-slides = Eine Folie pro Zug
studio-output-slides-about = Ein Zug pro Klick.
studio-output-frames = Einzelbilder
studio-output-frames-about = Ein Bild je Stellung, in einer ZIP-Datei.
studio-output-talk-frames = Vortrag als Bilder
studio-output-talk-frames-about = Ein Bild je Folie des Vortrags, in einer ZIP-Datei.
studio-output-tree = Rekursionsbaum
studio-output-tree-about = Wie das Spiel in kleinere Spiele zerfällt.
studio-output-growth = Wachstum
studio-output-growth-about = Wie schnell 2ⁿ − 1 wächst.
studio-output-key-idea = Die Kernidee
studio-output-key-idea-about = Alle { pieces } außer der { largest }n wandern als Block.
studio-output-strip = Zug um Zug
studio-output-strip-about = Alle Stellungen im Überblick.
studio-output-board = Eine Stellung
studio-output-board-about = Das Spielfeld am Start oder nach einem beliebigen Zug.
studio-output-graph = Graph der Stellungen
studio-output-graph-about = Alle Stellungen mit bis zu sechs { pieces } und der Weg hindurch.
studio-output-solution = Die Lösung
studio-output-solution-about = Die kürzeste Lösung oder, wenn Sie eine Zugliste angeben, deren beste Fortsetzung.
studio-output-deal = Patience auslegen
studio-output-deal-about = Eine Auslage zum Nachlegen mit echten Karten.
studio-output-census = Wie schwer sind die Auslagen?
studio-output-census-about = Alle Auslagen der Patience, gezählt nach ihrer Mindestzahl an Zügen.
studio-output-marks = Klassensatz korrigieren
studio-output-marks-about = Jede Zugliste wird an der Aufgabe gemessen. Öffnen Sie einen Namen, um den Fehler zu sehen.
studio-output-grades = Punkte und Rückmeldungen
studio-output-grades-about = Punkte und eine Seite pro Person, Ihre ausgefüllte Bewertungstabelle und Folien zu den häufigsten Fehlern.
studio-output-lesson = Die ganze Stunde
studio-output-lesson-about =
    Ein Verlaufsplan, ein Vortrag, drei Arbeitsblätter mit Lösungen, ein Exit-Ticket und ein Bastelbogen. Entpacken und index.html öffnen.

studio-action-download = Download
studio-action-print = Drucken
studio-action-copy = Kopieren
studio-action-enlarge = Vollbild
studio-downloaded = { $name } heruntergeladen
studio-copied = Kopiert
studio-cannot-copy = Dieser Browser erlaubt hier kein Kopieren.
studio-drawing = Vorschau wird erstellt
studio-preparing = Datei wird erstellt
studio-cancel = Abbrechen
studio-cancelled = Abgebrochen. Die Vorschau ist veraltet.
studio-try-again = Erneut versuchen
studio-use-classic = Klassische Aufgabe verwenden
studio-copy-link = Link kopieren
studio-link-copied = Link zu diesen Einstellungen kopiert
studio-skip = Zum Ergebnis springen
studio-unused = Diese Einstellungen der Aufgabe werden hier nicht verwendet: { $names }.
studio-link-without-files = Link zu diesen Einstellungen kopiert. Ihre Liste oder Dateien sind nicht enthalten; schicken Sie sie mit.
studio-how-to-print = Über das Menü des Browsers lässt sich diese Vorschau nicht drucken. Schließen Sie dieses Fenster und verwenden Sie die Schaltfläche Drucken im Studio oder Strg+P (⌘P auf dem Mac).
studio-positions-reset = Start und Ziel wurden zurückgesetzt. „Zurück“ macht das rückgängig.
studio-from-list = Ihre Zugliste wird gespielt
studio-nothing-left-heading = Nichts mehr zu spielen
studio-nothing-left = Die Aufgabe ist schon gelöst.
studio-nothing-left-by-list = Ihre Zugliste erreicht das Ziel. Leeren Sie sie, um die kürzeste Lösung zu sehen.
studio-clear-list = Zugliste leeren
studio-other-task = Stimmt die Aufgabe? Die meisten Listen lösen eine andere: { $puzzle }.
studio-use-other-task = Danach korrigieren
studio-other-puzzle = Diese Liste wird an der gezeigten Aufgabe gemessen, passt aber zu einer anderen: { $puzzle }.
studio-use-other-puzzle = Diese Aufgabe verwenden
studio-use-deal = Diese Auslage als Aufgabe verwenden
studio-show-me = Anzeigen
studio-updated = { $output }: Die Vorschau ist fertig.

studio-own-puzzle = { counted-pieces }, { $pegs } { pegs }{ $rule ->
    [free] {""}
   *[other] , { rule-name }
}
studio-engine-died =
    Der Rechenkern des Studios ist ausgefallen, vielleicht aus Speichermangel. Er wurde neu gestartet; versuchen Sie es erneut oder mit
    weniger Umfang.
studio-server-gone =
    Das Programm hinter dieser Seite antwortet nicht. Starten Sie „hanoi studio“ erneut; Ihre Einstellungen bleiben
    erhalten.
studio-garbled-call = die Seite hat etwas gesendet, das der Rechenkern nicht versteht; laden Sie sie neu
studio-too-much-output = das sind über { $megabytes } MB, mehr als eine Seite fassen kann; wählen Sie nur einen Teil der Züge
studio-text-cut = Das ist nur der Anfang. Der Download enthält alles.
studio-deck-slide = Folie
studio-deck-back = Vorige Folie
studio-deck-on = Nächste Folie
studio-deck-place = { $number } von { $count }
studio-deck-place-cut = { $number } von { $count } (gekürzt)
studio-site-back = ← Zurück zur Startseite
studio-templates-heading = In Ihren Worten
studio-templates-step-1 = Laden Sie die Vorlagen herunter und entpacken Sie sie.
studio-templates-step-2 =
    Öffnen Sie de.ftl in einem Texteditor. Die Datei enthält alle Sätze: Ändern Sie, was Sie möchten. Die übrigen Dateien
    bestimmen das Layout.
studio-templates-step-3 =
    Geben Sie den Ordner oder nur de.ftl unter „{ studio-option-templates }“ an. Arbeitsblatt, Bastelbogen, Player, Korrektur und
    Stunde verwenden dann Ihre Texte.
studio-marking-heading = Legen Sie die Zuglisten Ihrer Klasse hier ab
studio-marking-how =
    Eine Datei pro Person: die Ausgabe eines Programms, eine getippte Liste, eine als CSV gespeicherte Tabelle oder ein im Player
    gespeichertes Spiel.
studio-marking-homework = Für eine Hausaufgabe am Bildschirm geben Sie die Abgaben und das Lösungsblatt der Hausaufgabe an.
studio-marking-private = Die Dateien bleiben auf diesem Computer.
studio-marking-example = Beispielklasse ausprobieren
studio-marking-programs = Einige dieser Dateien sind Programme, und das Studio führt nie ein Programm aus. Mit diesem Befehl in einem Terminal werden sie ausgeführt und bewertet:

studio-automatic = Automatisch
studio-fewer = Weniger
studio-more = Mehr
studio-span-first = Von
studio-span-last = Bis
studio-span-to = bis
studio-shuffle = Mischen
studio-clear = Leeren
studio-open-file = Datei öffnen …
studio-open-files = Dateien wählen …
studio-open-folder = Ordner wählen …
studio-drop-here = Dateien oder einen Ordner hier ablegen.
studio-files-chosen = Gewählte Dateien: { $count }
studio-bring-back = Vorheriges zurückholen
studio-dropped-as = Die Datei steht jetzt bei „{ $use }“.
studio-files-added = Zu den vorhandenen Dateien ({ $count }) hinzugefügt. Für eine andere Klasse leeren Sie zuerst die Auswahl.
studio-file-too-long = { $name } wird verwendet, ist aber zu lang für die Anzeige.
studio-file-not-text = { $name } wird verwendet.
studio-no-file = Nichts gewählt
studio-one-file-only = Hier passt nur eine Datei. Viele Zuglisten prüfen Sie unter „{ studio-view-marking }“.
studio-one-of-each = Mehrere dieser Dateien passen zu „{ $use }“. Geben Sie nur eine davon an.
studio-no-files = Es waren keine passenden Dateien dabei.
studio-cannot-read = Der Browser konnte diese Dateien nicht lesen.
studio-cannot-drop-folder = Dieser Browser kann einen auf der Seite abgelegten Ordner nicht öffnen. Drücken Sie „{ studio-open-folder }“, oder legen Sie die Dateien selbst oder eine ZIP-Datei ab.
studio-too-deep = Das sind mehr als { $most } Ordnerebenen. Wählen Sie den Ordner, der die Dateien enthält.
studio-too-many-files = Das sind mehr als { $most } Dateien. Wählen Sie jeweils den Ordner einer Klasse.
studio-too-many-bytes = Das sind zusammen über { $megabytes } MB. Lassen Sie die größten Dateien weg.
studio-fold-ends = Start und Ziel
studio-fold-rule = Regel und Namen der { pegs }
studio-fold-list = Zugliste verwenden
studio-fold-reading = Einlesen anpassen
studio-fold-reading-changed = Die Lesart ist von Hand korrigiert
studio-fold-exercises = Aufgaben auswählen
studio-fold-more = Weitere Optionen
studio-fold-more-in-use = Weitere Optionen ({ $count } aktiv)
studio-editor-piece = { piece } { $piece }, { on } { peg } { $peg }. Die Pfeiltasten links und rechts verschieben sie.
studio-editor-peg = { CAPITAL(on) } { peg } { $peg } legen
studio-editor-moved = { piece } { $piece } liegt jetzt { on } { peg } { $peg }.
studio-moves-read = Die ersten Züge, wie sie gelesen wurden
studio-doubt = { report-needs-a-look }: { $doubt }.
studio-names-read = Die Namen, wie sie gelesen wurden
studio-assumed = Angenommen: { $assumptions }.

studio-option-lang = Sprache
studio-option-game = Spiel
studio-option-discs = { pieces }

studio-option-pegs = { pegs }
studio-option-rule = Erlaubte Züge
studio-option-rule-hint = Nachbarn: nur nach nebenan. Im Kreis: nur zum nächsten Platz und vom letzten zum ersten.
studio-option-start = Start
studio-option-start-hint = Wählen Sie { de-einen } { peg } oder verschieben Sie die { pieces }: ziehen oder erst die { piece }, dann ihren Platz antippen.
studio-option-start-written = Der Start als Text
studio-option-goal = Ziel
studio-option-goal-written = Das Ziel als Text
studio-option-goal-in-deal = Zielspalte
studio-option-goal-in-census = Zielspalte
studio-option-seed = Auslage
studio-option-seed-hint = Dasselbe Wort oder dieselbe Zahl ergibt dieselbe Auslage. Ohne Eingabe liegen neun Karten wie 1909.
studio-option-seed-in-deal = Auslage
studio-option-seed-in-deal-hint = Dasselbe Wort oder dieselbe Zahl ergibt dieselbe Auslage.
studio-option-seed-in-worksheet = Ein anderer Aufgabensatz
studio-option-seed-in-worksheet-hint = Dasselbe Wort oder dieselbe Zahl ergibt dieselben Aufgaben.
studio-option-par = Nötige Züge (Minimum)
studio-option-par-hint = 15 bis 25 passen in eine Stunde. Die meisten Auslagen brauchen über 100.
studio-option-peg-names = Namen der { pegs }
studio-option-peg-names-hint = Von links, durch Kommas getrennt.
studio-option-peg-names-example = links, Mitte, rechts
studio-option-moves = Eigene Züge
studio-option-moves-hint =
    Fügen Sie eine Schülerlösung oder die Ausgabe eines Programms ein. Sie ersetzt die kürzeste Lösung.
studio-option-moves-example = A C, A B, C B …
studio-option-pattern = Schreibweise eines Zugs
studio-option-pattern-hint = Setzen Sie {"{from}"}, {"{to}"}, {"{disc}"}, {"{step}"} oder {"{skip}"} an die Stelle der Werte.
studio-option-pattern-example = {"{from} geht nach {to}"}
studio-option-fields = Reihenfolge der Werte in einem Zug
studio-option-fields-hint = Verwenden Sie step, disc, from, to und skip.
studio-option-fields-example = from, to, disc
studio-option-disc-order = Nummerierung der { pieces }
studio-option-run = Welche Partie, falls es mehrere sind
studio-option-theme = Farben
studio-option-size = Größe in Pixeln
studio-option-size-example = 960x540
studio-option-title = Titel
studio-option-no-captions = Ohne Bildunterschriften
studio-option-blank = Leer lassen, zum Ausfüllen
studio-option-flat = Feste Bilder
studio-option-flat-hint = Für Programme, die Formen schlecht darstellen. Die Bilder sind weder bearbeitbar noch animiert.
studio-option-width = Druckbreite
studio-option-width-example = 84mm
studio-option-width-hint = Die Abbildung wird dafür neu gesetzt, mit Schrift von mindestens 7 Punkt.
studio-option-dpi = Auflösung in dpi
studio-option-dpi-example = 300
studio-option-transparent = Ohne Hintergrund
studio-option-live-text = Wörter als bearbeitbarer Text
studio-option-font = Eigene Schrift
studio-option-font-hint = Eine Datei vom Typ .ttf oder .otf. Was ihr fehlt, ergänzt die eingebaute Schrift.
studio-option-font-bold = Fetter Schnitt Ihrer Schrift
studio-option-font-bold-hint = Eine zweite Datei, für Überschriften und Zahlen.
studio-option-general = Für beliebig viele { pieces }, mit der Rekursionsgleichung
studio-option-palette = Eigene Farben
studio-option-palette-example = accent = #0b62a4
studio-option-palette-hint = Eine Angabe pro Zeile: paper, ink, accent, wood oder eine Liste für pieces oder curves.
studio-option-look = Spielfeld zeichnen als
studio-option-suit = Kartenfarbe
studio-option-no-marks = Ohne Pfeil für den letzten Zug
studio-option-function = Name der Funktion
studio-option-args = Reihenfolge ihrer Argumente
studio-option-signature = Die Funktion aus Ihrem Kurs
studio-option-signature-example = hanoi(n, { role-from }, { role-to }, { role-spare })
studio-option-signature-hint = Code, Aufrufe und Bäume übernehmen ihre Namen und ihre Reihenfolge.
studio-option-signature-in-check = Die Funktion aus Ihrem Kurs
studio-option-signature-in-check-hint = Der Fehler eines Programms wird an dieser Funktion gezeigt.
studio-option-code = Programmiersprache
studio-option-args-in-check = Bedeutung ihrer Argumente
studio-option-args-in-check-hint = Nur wenn die Namen es nicht verraten: n, from, spare, to.
studio-option-base = Abbruch bei n =
studio-option-range = Nur diese Züge
studio-option-with = Neben dem Spielfeld
studio-option-at = Nach so vielen Zügen
studio-option-at-in-solve = Nur die Stellung nach Zug
studio-option-at-example = Keine Angabe
studio-option-steps = Bilder pro Zug
studio-option-move-time = Sekunden pro Zug
studio-option-move-time-example = Automatisch
studio-option-duration = Sekunden insgesamt
studio-option-duration-example = Automatisch
studio-option-fps = Bilder pro Sekunde
studio-option-topic = Thema
studio-option-discs-in-film = { pieces } im Film
studio-option-choose = Anzahl der { pieces } wählen lassen
studio-option-no-hints = Player ohne Tipps
studio-option-pupil = Für Lernende: kein Zuschauen, und die kleinste Zugzahl bleibt bis zur Lösung verborgen
studio-option-practice = Zum Üben: jede Antwort sofort prüfen
studio-option-practice-hint = Es gibt erst einen Tipp und dann die Lösung. Ohne diese Option enthält die Webseite keine Lösungen.
studio-option-copies-in-homework = Varianten
studio-option-copies-in-homework-hint = Der eingegebene Name bestimmt die Variante. Mit einer Klassenliste erhält jede Person ihre eigene.
studio-option-distinct-in-homework = Die Aufgaben so stark wie möglich variieren
studio-option-distinct-in-homework-hint = Tragen Sie neue Namen am Ende der Klassenliste ein, damit das neue Lösungsblatt weiter zu allen anderen passt.
studio-option-key = Das Lösungsblatt der Hausaufgabe
studio-option-key-hint = Nur für Hausaufgaben, die am Bildschirm bearbeitet wurden.
studio-option-scores = Ihre Bewertungen der Erklärungen
studio-key-too = Heruntergeladen: { $name } für die Klasse und { $key } für Sie. Bewahren Sie das Lösungsblatt auf: Damit werden die Abgaben ausgewertet.
studio-marks-used = Ihre Bewertungen sind jetzt in den Punktzahlen, den Rückmeldungen und der Bewertungstabelle enthalten.
studio-option-once = Einmal abspielen, nicht endlos
studio-option-columns = Stellungen pro Zeile
studio-option-depth = Gezeigte Ebenen
studio-option-boards = Stellung in jedem Kasten zeigen
studio-option-totals = Summe je Ebene
studio-option-no-path = Ohne den kürzesten Weg
studio-option-up-to = Bis zu so vielen { disc }n
studio-option-view = Ansicht
studio-option-scale = Skala
studio-option-compare = Zum Vergleich
studio-option-rate = Züge pro Sekunde
studio-option-paper = Papier
studio-option-large-print = Großdruck
studio-option-spelling = Schreibweise
studio-option-templates = Ihre Vorlagen
studio-option-logo = Logo Ihrer Schule
studio-option-logo-hint = Ein PNG-, JPEG-, GIF- oder WebP-Bild.
studio-option-level = Stufe
studio-option-tier = Arbeitsblatt
studio-option-tier-in-lesson = Arbeitsblätter
studio-choice-tier-support = Förderblatt: mit Starthilfen und Spielteilen
studio-choice-tier-core = Standardblatt
studio-choice-tier-extension = Erweiterungsblatt: mit Forscheraufgabe
studio-unchosen-tier-in-worksheet = Klassisch: andere Aufgaben
studio-option-minutes = Dauer der Stunde in Minuten
studio-option-minutes-example = 45 in der Grundschule, sonst 60
studio-option-exercises = Aufgaben
studio-option-exercises-hint = Sie erscheinen in der Reihenfolge des Anklickens. Ohne Auswahl entscheidet die Stufe.
    Aufgaben aus Ihren Vorlagen stehen am Ende der Liste.
studio-option-copies = Verschiedene Varianten
studio-option-distinct = Nachbarn erhalten verschiedene Aufgaben
studio-option-distinct-hint = Teilen Sie die Blätter der Reihe nach aus. Ergänzen Sie neue Namen am Ende, dann ändert sich kein anderes Blatt.
studio-option-answer-grid = Kurze Lösungen, mit einer Zeile pro Person
studio-option-split = Eine eigene Datei pro Person
studio-option-split-hint = Sie erhalten ein ZIP mit Dateien für die Lernplattform. Es enthält keine Lösungen.
studio-option-roster = Für alle ein Blatt mit Namen
studio-option-roster-hint = Alle erhalten eigene Aufgaben und einen Code, der zum Lösungsblatt passt.
studio-option-roster-example = Ein Name pro Zeile, oder legen Sie eine Klassenliste ab (Excel, Calc oder CSV)
studio-option-name-columns = Spalten, die einen Namen bilden
studio-option-name-columns-hint = Wenn die Namen oben nicht stimmen, geben Sie die Überschriften oder Nummern der Spalten ein, etwa 2,1.
studio-option-name-columns-example = Anhand der Überschriften erkannt
studio-option-squares = Quadrate, für die Schneidemaschine
studio-option-count = Nur die Anzahl der Züge
studio-option-whole = Mit den Zügen der Liste beginnen
studio-option-lists = Schülerdateien
studio-option-lists-in-grade = Schülerdateien
studio-option-lists-in-grade-hint = Die ZIP-Datei aus Moodle oder Canvas oder pro Person eine Datei oder ein Ordner.
studio-option-gradebook = Ihre Bewertungstabelle
studio-option-gradebook-hint = Die Bewertungstabelle aus Moodle oder Canvas als CSV-Datei. Eine Kopie davon wird ausgefüllt.
studio-option-gradebook-column = Die auszufüllende Spalte
studio-option-gradebook-column-example = Ihre Überschrift oder ein Teil davon
studio-option-out-of = Die volle Punktzahl
studio-option-out-of-example = 100 oder die der Tabelle
studio-option-points = Was jedes Ergebnis bringt
studio-option-points-example = solved=75,wrong-peg=50
studio-option-points-hint = In Prozent, für shortest (optimal), solved (gelöst), wrong-peg (falsches Ziel), unfinished (unfertig) oder illegal (regelwidrig).
studio-option-own-task = Jede Datei bestimmt ihre Aufgabe selbst
studio-option-own-task-hint =
    Für Spiele verschiedener Größe. Dann besteht auch eine Liste, die die falsche Aufgabe löst.
studio-option-cards = Karten
studio-option-format = Dateityp
studio-option-part = Welche Seiten

studio-choice-game-towers = Türme
studio-choice-game-trilogic = Trilogic
studio-choice-game-patience = Patience
studio-choice-rule-free = Alle
studio-choice-rule-adjacent = Nachbarn
studio-choice-rule-cyclic = Im Kreis
studio-choice-goal-any = Egal
studio-choice-disc-order-from-1 = Die kleinste ist 1
studio-choice-disc-order-from-0 = Die kleinste ist 0
studio-choice-disc-order-largest-first = Die größte zuerst
studio-choice-theme-colour = Farbig
studio-choice-theme-mono = S/W
studio-choice-theme-dark = Dunkel
studio-choice-look-pegs = Stäbe
studio-choice-look-wood = Ein Holzspielzeug
studio-choice-look-triangle = Dreieck
studio-choice-look-cards = Karten
studio-choice-suit-clubs = ♣ Kreuz
studio-choice-suit-diamonds = ♦ Karo
studio-choice-suit-hearts = ♥ Herz
studio-choice-suit-spades = ♠ Pik
studio-choice-with-tree = Rekursionsbaum
studio-choice-with-stack = Aufrufstapel
studio-choice-with-code = Code
studio-choice-with-output = Die bisherige Ausgabe
studio-choice-with-binary = Zugnummer binär
studio-choice-with-graph = Graph der Stellungen
studio-choice-code-python = Python
studio-choice-code-java = Java
studio-choice-code-c = C
studio-choice-code-javascript = JavaScript
studio-choice-code-pseudocode = Pseudocode
studio-choice-view-chart = Diagramm
studio-choice-view-doubling = Verdoppeln
studio-choice-view-time = Zeit
studio-choice-topic-key-idea = Die Kernidee
studio-choice-topic-recursion = Der Rekursionsbaum
studio-choice-topic-doubling = Verdoppeln und eins dazu
studio-choice-topic-growth = Wie schnell die Züge wachsen
studio-choice-topic-binary = Binär zählen
studio-choice-topic-graph = Der Graph der Stellungen
studio-choice-topic-legend = Die Legende
studio-choice-scale-linear = Linear
studio-choice-scale-log = Logarithmisch
studio-choice-compare-four-pegs = Vier Stäbe
studio-choice-compare-five-pegs = Fünf Stäbe
studio-choice-compare-adjacent = Nachbarregel
studio-choice-compare-cyclic = Kreisregel
studio-choice-compare-square = n²
studio-choice-paper-a4 = A4
studio-choice-paper-letter = US Letter
studio-choice-spelling-disc = disc
studio-choice-spelling-disk = disk
studio-choice-level-primary = Grundschule: die Regeln
studio-choice-level-secondary = Sekundarstufe I: das Muster
studio-choice-level-programming = Informatik: Rekursion
studio-choice-level-university = Hochschule: Beweise
studio-choice-level-sequences = Oberstufe: Folgen
studio-choice-level-club = AG: das Spiel selbst
studio-choice-part-sheets = Blätter
studio-choice-part-key = Lösungen

studio-format-png = PNG-Bild
studio-format-svg = SVG-Grafik
studio-format-jpg = JPEG-Bild
studio-format-webp = WebP-Bild
studio-format-tex = TikZ, für LaTeX
studio-format-tex-in-worksheet = LaTeX
studio-format-gif = GIF
studio-format-mp4 = MP4-Video
studio-format-svg-in-animate = Animiertes SVG
studio-format-pdf = PDF
studio-format-html = Webseite zum Drucken
studio-format-html-in-homework = Webseite zum Verschicken
studio-format-scorm = SCORM-Paket für Moodle oder Canvas
studio-format-docx = Word
studio-format-pptx = PowerPoint
studio-format-text = Text
studio-format-dot = Graphviz
studio-format-json = JSON
studio-format-csv = Tabelle (CSV)
studio-format-xlsx = Excel-Arbeitsmappe
studio-format-pairs = Paare: A C
studio-format-book = Wie 1909: 3 nach C
studio-format-rows = Wie auf dem Tisch
studio-format-position = In einer Zeile
studio-format-table = Tabelle
studio-format-histogram = Balken
studio-format-zip-in-check = Berichtsseiten (ZIP)

## Warum sich ein Auftrag nicht ausführen lässt

request-no-such-option = { $job } hat keine Option `{ $option }` dieser Art
request-no-such-format = { $job } kann { $format } nicht schreiben
request-conflict = `{ $option }` lässt sich nicht mit `{ $other }` kombinieren
request-needs = `{ $option }` erfordert `{ $other }`
request-not-a-choice = `{ $text }` gehört nicht zu { $choices }
request-no-such-language = für `{ $text }` gibt es keine Sprachdatei; wählen Sie aus { $choices } oder legen Sie { $text }.ftl zu Ihren Vorlagen
request-not-a-number = `{ $text }` ist keine Zahl
request-not-a-whole-number = `{ $text }` ist keine natürliche Zahl oder zu groß
request-out-of-range = der Wert muss zwischen { $least } und { $most } liegen
request-not-a-range = geben Sie Anfang und Ende an, die kleinere Zahl zuerst
request-not-a-size = geben Sie Breite und Höhe in Pixeln an, etwa 960x540
request-not-a-length = geben Sie eine Länge mit Einheit an, etwa 84mm, 8.4cm, 3.3in oder 240pt
request-cannot-choose = zur Wahl stehen 1 bis { $most } { pieces }, sofern Start und Ziel keine Stellungen sind
request-not-a-time = geben Sie Sekunden an, etwa 0.5, oder Millisekunden, etwa 500ms
request-par-needs-patience = ein Minimum wählt eine Auslage aus, gilt also nur für die Patience
request-par-needs-usual-rules = das Minimum ist nur für drei Spalten und die Standardregel bekannt
request-no-deal-with-par =
    keine Auslage mit { $cards } Karten hat eine kürzeste Lösung von { $first } bis { $last } Zügen; die Werte reichen von { $least } bis { $most }
request-fields-incomplete = ein Zug braucht `to` und außerdem `from` oder `disc`
request-cannot-read = { $file } ist nicht lesbar: { $cause }
request-no-lists = es gibt keine Zuglisten zu prüfen
request-too-many-lists = das sind mehr als { $most } Dateien; prüfen Sie jeweils den Ordner einer Klasse
request-too-many-students = das sind mehr als { $most } Personen; bewerten Sie jeweils einen Teil der Klasse
request-class-unopened = { $file }: { $cause }; wenn Ihr Computer die Datei entpacken kann, geben Sie stattdessen diesen Ordner an
request-cannot-run = nur die Kommandozeile kann Programme ausführen
request-added-twice = zwei der hinzuzufügenden Dateien heißen { $file }
request-too-many-frames = das sind { $count } Dateien, bei dieser Größe liegt die Grenze bei { $most }; { advice-part }
request-too-tall-to-list = Züge werden für höchstens { $most } { pieces } aufgelistet; für { $pieces } lassen sie sich nur zählen
request-tall-tower-needs-pegs = bei mehr als { $most } { pieces } müssen Start und Ziel Stäbe eines Spielfelds mit 3 bis 8 Stäben sein
request-no-such-move = Zug { $number } gibt es nicht: Die Lösung hat { counted-moves }
request-no-such-range = die Züge sind von 1 bis { $count } nummeriert
request-blank-text = nur ein Bild kann leer bleiben
request-chart-only = weitere Kurven und die Wertetabelle gehören zum Diagramm, nicht zur Verdopplungs- oder Zeitansicht

## Warum sich eine Zugliste nicht lesen lässt

read-error-on-line = Zeile { $line }: { $what }
read-error-with-hint = { $what } ({ $hint })
read-empty = die Datei ist leer
read-binary = das ist keine Textdatei
read-unsupported = dies ist eine Datei vom Typ { $kind }, der nicht gelesen werden kann
read-damaged = diese { $kind }-Datei ist beschädigt oder unvollständig
read-unpacks-too-large = entpackt ist die Datei größer als die Grenze von { $megabytes } MB
read-too-many-files = das Archiv enthält mehr als { $most } Dateien
read-too-many-words = die Datei enthält mehr als { $most } verschiedene Wörter
read-locked = die Datei hat ein Passwort oder wurde so gepackt, dass sie hier nicht entpackt werden kann
archive-too-deep = dieses Archiv steckt in { $most } anderen; entpacken Sie es zuerst
archive-empty = das Archiv enthält keine Arbeit zum Bewerten
read-not-run = dieses Notebook wurde ohne Ausgabe gespeichert
read-source = dies ist der Quelltext eines Programms, nicht die Züge, die es ausgibt
read-too-many-bytes = die Datei überschreitet die Grenze von { $megabytes } MB
read-too-many-tokens = die Datei hat mehr als { $most } Wörter, Zahlen und Zeichen
read-too-many-lines = die Datei hat mehr als { $most } Zeilen
read-too-many-moves = die Datei hat mehr als { $most } Züge
read-no-moves = es wurden keine Züge gefunden
read-disc-first-or-last = die Zahlen könnten disc, from, to oder auch from, to, disc bedeuten
read-runs = die Datei enthält { $count } { $count ->
    [one] Partie
   *[other] Partien
}: { $runs }
read-run = { counted-moves } ab Zeile { $line }
read-pegs-unlike-others = das sieht aus wie ein Zug, benennt die Stäbe aber anders als die übrigen
read-parts-unlike-others = das sieht aus wie ein Zug, hat aber mehr oder weniger Angaben als die übrigen
read-may-be-a-move = das könnte ein Zug sein oder nur eine Bemerkung zu den Zügen
read-several-at-once = hier werden mehrere { disc }n zugleich bewegt
read-direction-in-doubt = aus dem Wortlaut geht die Richtung dieses Zugs nicht hervor
read-peg-order-in-doubt = aus den Namen der Stäbe geht ihre Reihenfolge nicht hervor
read-three-pegs = hier stehen drei Stäbe, aber nicht, zwischen welchen beiden gezogen wird
read-only-directions = hier steht, in welche Richtung eine { disc } geht, aber nicht, { on } welch{ de-en } { peg }
read-steps-out-of-order = die Züge stehen nicht in der Reihenfolge ihrer Nummern
read-no-match = keine Zeile hat die Form `{ $pattern }`
read-tellings-differ = die Züge sind zweimal angegeben, und die beiden Listen weichen hier voneinander ab
read-positions-differ = diese Stellung folgt nicht aus den Zügen, die dabeistehen
read-missing-column = die Tabelle hat keine Spalte `{ $column }`
read-empty-cell = bei diesem Zug fehlt `{ $column }`
read-open-quote = ein Anführungszeichen in dieser Zeile wird nicht geschlossen
read-place-is-covered = auf `{ $place }` liegt schon etwas anderes
read-piece-too-high = keine { piece } hat eine Nummer über { $most }
read-unknown-peg = `{ $name }` ist keiner der Stäbe aus den übrigen Zügen
read-not-one-move-on = diese Stellung entsteht nicht durch einen Zug aus der vorigen
read-moves-left-out = hier sind Züge ausgelassen
hint-save-as-text = speichern Sie die Züge als reinen Text oder CSV
hint-run-the-notebook = führen Sie seine Zellen aus und speichern Sie es erneut
hint-run-the-program = führen Sie das Programm aus und speichern Sie seine Ausgabe
hint-may-be-a-loop = ein Programm, das so viel ausgibt, steckt vielleicht in einer Endlosschleife
hint-write-one-a-line = schreiben Sie einen Zug pro Zeile, etwa `A C` oder `Bewege { disc } 1 von A nach C`{ $comments ->
    [true] ; Zeilen, die mit # beginnen, werden übersprungen
   *[false] {""}
}
hint-give-the-fields = geben Sie die Reihenfolge der Werte in einem Zug an
hint-choose-a-run = wählen Sie eine Partie, von 1 bis { $count }
hint-mend-or-skip = korrigieren Sie die Zeile oder setzen Sie # davor, um sie zu überspringen
hint-mend-or-name-pegs = korrigieren Sie die Zeile oder geben Sie die Namen der Stäbe von links an
hint-give-the-whole-list = geben Sie die ganze Liste an
hint-write-like-the-others = schreiben Sie die Zeile als `{ $pattern }` oder setzen Sie # davor, um sie zu überspringen
hint-give-a-pattern = geben Sie die Schreibweise eines Zugs an: `{ $pattern }` oder `{ $other }`
hint-name-the-pegs = geben Sie die Namen der Stäbe von links an
hint-keep-one-list = entfernen Sie die Liste, die nicht korrigiert werden soll
hint-one-at-a-time = führen Sie jeden Zug jeder { disc } einzeln auf
hint-add-the-column = ergänzen Sie sie oder berichtigen Sie ihre Überschrift
pattern-too-long = ein Muster darf höchstens { $most } Zeichen haben
pattern-unknown-slot = { $slot } gehört nicht zu {"{from}"}, {"{to}"}, {"{disc}"}, {"{step}"} und {"{skip}"}
pattern-slot-twice = { $slot } steht zweimal im Muster
pattern-incomplete = ein Muster braucht {"{to}"} und außerdem {"{from}"} oder {"{disc}"}

## Warum sich eine Aufgabe nicht stellen oder lösen lässt

because = { $cause }
setup-not-a-game = `{ $text }` ist weder towers noch trilogic noch patience
setup-not-a-rule = `{ $text }` ist weder free noch adjacent noch cyclic
setup-not-a-peg = `{ $text }` ist kein Stab: Die Stäbe heißen A bis H
setup-not-a-piece = `{ $text }` ist keine { piece }: Die { pieces } sind von 1 bis { $most } nummeriert
setup-piece-twice = { $piece } kommt in der Stellung zweimal vor
setup-piece-missing = { $piece } fehlt in der Stellung
setup-uneven-rows = Reihe { $row } hat { $count } { $count ->
    [one] Karte
   *[other] Karten
}, die erste Reihe aber { $width }
setup-pegs-out-of-range = ein Spielfeld hat 3 bis { $most } Stapel, nicht { $count }
setup-stacks-out-of-range = { setup-pegs-out-of-range }; in einer Stellung trennt man sie durch Schrägstriche, wie in 3,2,1//
setup-too-many-pieces = ein Spiel hat höchstens { $most } { pieces }, nicht { $count }
setup-card-too-high = die Karten einer Farbe gehen bis { $most }, nicht bis { $card }
setup-no-smallest-piece = { piece } 1 fehlt in { $position } (für eine Auslage von Karten wählen Sie die Patience)
setup-ends-differ = der Start { $start } und das Ziel { $goal } müssen dieselben { pieces } und gleich viele { pegs } haben
setup-pieces-differ = die Stellung { $position } hat { counted-pieces }, nicht { $asked }
setup-pegs-differ = die Stellung { $position } hat { $count } { pegs }, nicht { $asked }
setup-no-deal = die Auslage von 1909 hat 9 Karten; für { $cards } geben Sie eine Auslage vor oder lassen eine mischen
setup-start-off-the-board = der Start ist { $peg }, aber das Spielfeld hat nur { $pegs } Stapel (nötig sind { $needed })
setup-goal-off-the-board = das Ziel ist { $peg }, aber das Spielfeld hat nur { $pegs } Stapel (nötig sind { $needed })
solve-unreachable = das Ziel ist unerreichbar: Vom Start führen keine erlaubten Züge dorthin
solve-too-large =
    zu groß für eine Suche: Für diese Aufgabe gibt es keine Formel, und ihre Stellungen passen nicht in die verfügbaren 256 MB;
    versuchen Sie es mit weniger { pieces }
solve-deal-size = eine Auslage hat 1 bis { $most } Karten, nicht { $cards }
solve-census-size = alle Auslagen lassen sich für 1 bis { $most } Karten durchprobieren, nicht für { $cards }
solve-census-goal = das Ziel einer Auszählung ist A, B, C oder any
solve-tower-too-tall = Züge werden für bis zu { $most } { pieces } gezählt, nicht für { $pieces }
solve-no-such-board = ein Spielfeld hat 3 bis { $most } Stäbe, darunter Start und Ziel
solve-no-formula = für die { rule-name } mit { $pegs } Stäben ist keine Formel bekannt; eine Suche ist nur bei kleinen Türmen möglich
catalogue-unknown-name = Zeile { $line }: `{ $name }` steht diesem Text nicht zur Verfügung
catalogue-syntax = Zeile { $line }: „{ $problem }“ ist nicht lesbar; eine Nachricht besteht aus ihrem Namen, dann =, dann ihrem Text, jede geschweifte Klammer wird geschlossen, und weitere Zeilen werden eingerückt
catalogue-too-deep = Zeile { $line }: Eine Nachricht darf höchstens { $most } öffnende Klammern enthalten
catalogue-too-long = `{ $name }` enthält zusammen mit den zitierten Nachrichten mehr als { $most } Teile in geschweiften Klammern

## Warum sich ein Bild nicht zeichnen lässt

limit-moves = das sind { $count } Züge, die Grenze liegt bei { $most }; { advice-part }
limit-slides = das sind { $count } Folien, die Grenze liegt bei { $most }; { advice-part }
limit-frames = das sind { $count } Einzelbilder, die Grenze liegt bei { $most }; nehmen Sie weniger Bilder pro Zug oder { advice-part }
advice-part = zeigen Sie nur einen Teil der Züge, etwa 1 bis 100
limit-megapixels = das sind insgesamt { $count } Millionen Pixel, die Grenze liegt bei { $most }; wählen Sie ein kleineres Format oder nur einen Teil der Züge
limit-pixels = das sind { $count } Pixel, die Grenze liegt bei { $most }; verwenden Sie SVG oder PDF oder wählen Sie eine Größe
limit-strip-moves = das sind { $count } Züge in einer Bildfolge, die Grenze liegt bei { $most }; zeigen Sie nur einen Teil, etwa 1 bis 31
limit-graph-moves = das sind { $count } Züge in einem Graphen, die Grenze liegt bei { $most }; zeigen Sie nur einen Teil
limit-bars = das sind { $count } Balken, die Grenze liegt bei { $most }; darüber sind die ersten nicht mehr zu erkennen
limit-title = der Titel hat { $count } Zeichen, die Grenze liegt bei { $most }; kürzen Sie ihn
limit-name = ein Name hat { $count } Zeichen, die Grenze liegt bei { $most }; kürzen Sie ihn
limit-nodes = dieser Baum überschreitet die Grenze von { $most } Knoten; zeigen Sie weniger Ebenen
limit-size = ein Bild hat { $least } bis { $most } Pixel je Seite, nicht { $width }x{ $height }
limit-video = dieses Video wäre größer als { $most } MB; wählen Sie ein kleineres Format oder nur einen Teil der Züge
limit-width = eine Abbildung ist { $least } bis { $most } mm breit
limit-resolution = die Auflösung beträgt { $least } bis { $most } dpi
limit-steps = ein Zug hat 1 bis { $most } Einzelbilder, nicht { $steps }
limit-duration = eine Animation dauert { $least } bis { $most } Sekunden
limit-film-moves = das sind { $count } Züge in einem Film, und die Grenze liegt bei { $most }
limit-move-time-in-video = mit { $steps } von { $rate } Bildern pro Sekunde für jeden Zug dauert ein Zug im Video { $least } bis { $most } Sekunden
limit-move-time = mit { $steps } { $steps ->
    [one] Einzelbild
   *[other] Einzelbildern
} dauert ein Zug { $least } bis { $most } Sekunden (Browser brauchen 0,02 s pro Bild)
limit-growth = das Wachstum wird bis zu einer Anzahl von 1 bis { $most } { disc }n gezeigt, nicht bis { $count }
limit-rate = das Tempo liegt zwischen 0,000001 und 10^18 Zügen pro Sekunde, nicht bei { $rate }
limit-kit = ein Bastelbogen hat 1 bis { $most } Teile, nicht { $count }
misfit-no-such-move = Zug { $number } gibt es nicht: Das Spiel hat { $count } { $count ->
    [one] erlaubten Zug
   *[other] erlaubte Züge
}
misfit-no-such-range = die Züge { $first }..{ $last } gibt es nicht: Die Züge sind von 1 bis { $count } nummeriert
misfit-triangle-pegs = ein Dreieck hat 3 Ecken, nicht { $pegs }; zeichnen Sie das Spielfeld mit Stäben
misfit-triangle-unsorted = auf dem Dreieck würde eine Platte eine kleinere verdecken; zeichnen Sie das Spielfeld mit Stäben oder Karten
misfit-too-many-cards = eine Farbe hat { $most } Karten, nicht { $count }; zeichnen Sie das Spielfeld mit Stäben
misfit-arguments = die Argumente müssen n, from, to und (wenn Sie möchten) spare sein, jedes einmal, in beliebiger Reihenfolge
misfit-output-in-player = der Player hat kein Feld für die Ausgabe; Animationen, Folien und Einzelbilder haben eines
misfit-code-needs-spare = Code in einer echten Programmiersprache übergibt auch die Ablage, daher muss spare unter den Argumenten sein
misfit-not-a-name = im Code muss `{ $name }` ein einzelnes Wort aus Buchstaben und Ziffern sein, das nichts anderes bezeichnet
misfit-base-case = der Basisfall ist 0 oder 1, nicht { $base }
misfit-panels-on-blank = Ansichten neben einem leeren Spielfeld würden die Lösung verraten; lassen Sie eines von beiden weg

misfit-panel-needs-recursion =
    die Ansicht „{ $panel }“ folgt der Lehrbuchrekursion, die einen ganzen Turm mit drei Stäben und ohne Sonderregel
    in 2^n - 1 Zügen versetzt, und diese Züge sind andere; die Baumansicht passt zu jeder Liste
misfit-no-key-idea = die Kernidee braucht eine kürzeste Lösung, die einen ganzen Turm aus mindestens zwei Teilen versetzt; bei einer Sonderregel müssen es drei Stäbe sein
misfit-film-size = dieser Film hat Platz für { $least } bis { $most } { pieces }, nicht für { $count }
misfit-film-needs-tower = dieser Film versetzt { de-einen } ganz{ de-en } { tower } an einen anderen Platz; nur der Film zum Graphen kann einen anderen Start oder ein anderes Ziel haben
misfit-film-needs-usual-rules = die Filme handeln von drei { de-pegs-dativ } und der Standardregel
misfit-no-legend-of-cards = zur Patience gibt es keine Legende; wählen Sie die Türme von Hanoi oder das Trilogic-Spiel
misfit-too-narrow =
    bei { $width } mm wäre Text in dieser Abbildung kleiner als 7 Punkt; sie braucht etwa { $needed } mm, kürzere Namen oder weniger Inhalt
misfit-no-width-fits = ein Teil des Textes dieser Abbildung wäre bei jeder Breite bis { $most } mm kleiner als 7 Punkt; sie braucht kürzere Namen oder weniger Inhalt
misfit-no-tree = es gibt keine erlaubten Züge, also auch keinen Baum
misfit-no-video = diese Kopie des Programms wurde ohne das Feature `video` gebaut und kann daher kein MP4 erzeugen; erzeugen Sie stattdessen ein GIF
misfit-no-graph = der Graph wird für 1 bis { $most } geordnete Teile auf 3 Stäben gezeichnet; hier liegt vor: { $puzzle }

## Warum sich eine Vorlage nicht verwenden lässt

template-no-folder = die Vorlagen in { $path } sind nicht lesbar: { $cause }
template-unreadable = die Vorlage { $path } ist nicht lesbar: { $cause }
template-too-large = { $path } ist nicht lesbar: Eine Vorlage darf höchstens { $megabytes } MB groß sein
template-not-text = die Vorlage { $path } ist nicht lesbar: Sie ist keine Textdatei
template-catalogue = { $path }, { $cause }
template-mistake = { $path }: { $problem }
template-mistake-on-line = { $path }, Zeile { $line }: { $problem }
template-too-much-work = die Vorlage rechnet zu viel (über { $most } Anweisungen); suchen Sie nach einer langen Schleife
template-too-deep = ein Ausdruck oder eine Kette von `elif` darf höchstens { $most } Schritte haben; teilen Sie ihn auf
template-page-too-large = die Seite ist größer als { $megabytes } MB
template-cannot-join = die Skripte werden zu einem zusammengefügt; schreiben Sie einen Import daher als `import {"{"} name {"}"} from "./datei.js";` und setzen Sie `export` vor eine Deklaration
template-no-module = es gibt kein Skript { $name } zum Importieren
template-too-many-modules = eine Seite kann höchstens { $most } Skripte importieren
helper-too-many-calls = eine Aufgabe darf ihre Hilfsfunktionen höchstens { $most }-mal aufrufen
helper-too-many-pieces = eine Stellung, die kein ganzer Turm ist, darf hier höchstens { $most } Teile haben
helper-too-many-moves = höchstens { $most } Züge lassen sich auflisten; einen einzelnen erhalten Sie mit move(number)
helper-no-such-move = die kürzeste Lösung hat { counted-moves }
helper-no-such-scramble = ein gemischter Start hat 2 bis { $most } Teile und ein Minimum zwischen 1 und dem des ganzen Turms
helper-nothing-to-pick = es gibt nichts zur Auswahl
template-detail = { $kind }: { $detail }
template-culprit = { $kind } in `{ $culprit }`
