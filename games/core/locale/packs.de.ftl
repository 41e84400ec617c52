place = { $parts }
place-entry = Eintrag { $number }
did-you-mean = ; meinst du { $guess }?
mistake-at = { $place }: { $cause }
mistake-in-line = Zeile { $line }: { $cause }
mistake-repeated = { $table }: { $value } kommt { $count }-mal vor
mistake-unknown = { $place }: { $field } { $value } ist unbekannt{ $guess }
mistake-reserved-id = die ID { $id } bedeutet in einem Zug schon etwas anderes
mistake-blank-card = es fehlt „{ $key }“, oder ein „text“, wenn keine Regel die Karte ausdrücken kann
mistakes-more = … und { $count } { $count ->
    [one] weiterer
   *[other] weitere
}.
odd-zero = diese Angabe fehlt oder ist 0
odd-idle = diese Angabe bewirkt hier nichts
proof-left-out = ausgelassen

file-too-large = Ein Paket darf höchstens { $limit } KiB groß sein; diese Datei ist größer.
file-not-utf8 = Diese Datei ist kein UTF-8-Text. Speichere sie noch einmal mit der Kodierung UTF-8.
file-empty = Diese Datei ist leer.
file-of-another-game = Das sieht nicht nach einem Paket für dieses Spiel aus: Die meisten Tabellen fehlen.

trial-broke-down = Ein Probespiel für { $players } Spieler ist mit einem Fehler abgebrochen: { $error }
trial-endless = Ein Probespiel für { $players } Spieler war nach { $moves } Zügen noch nicht zu Ende.

form-missing = diese Angabe fehlt
form-no-such-key = diesen Schlüssel gibt es hier nicht{ $guess }
form-too-many = die Liste darf höchstens { $limit } { $limit ->
    [1] Eintrag
   *[other] Einträge
} haben, nicht { $count }
form-too-few = die Liste braucht mindestens { $limit } { $limit ->
    [1] Eintrag
   *[other] Einträge
}, nicht { $count }
form-no-id = { $given } ist keine ID: Sie besteht aus einem Buchstaben und bis zu 11 weiteren Buchstaben oder Ziffern
form-choices = { $others } oder { $last }

toml-long-key = ein Schlüssel darf aus höchstens { $limit } durch Punkte getrennten Teilen bestehen; dieser hat mehr
toml-long-word = Zahlen und Schlüssel dürfen höchstens { $limit } Zeichen haben; hier sind es mehr
toml-too-deep = hier sind mehr als { $limit } Klammern offen; schließe jede [ und { "{" }
toml-too-many-entries = Die Listen eines Pakets dürfen zusammen höchstens { $limit } Einträge haben; diese Datei hat etwa { $count }.
toml-invalid = Das ist kein gültiges TOML. Der Parser meldet „{ $cause }“.
toml-invalid-at-end = Am Ende der Datei ist das kein gültiges TOML. Der Parser meldet „{ $cause }“.
toml-invalid-at = In Zeile { $line }, Spalte { $column } ist das kein gültiges TOML. An dieser Stelle { $character }. Der Parser meldet „{ $cause }“.
toml-inner-quotes = { $mistake } Ein Anführungszeichen, das zum Text gehört, schreibst du als \".
toml-end-of-line = endet die Zeile

# $opening and $closing are Python's quotation marks around $words.
quoted = „{ $words }“

# $name is the character's English name in Unicode, $code its number (U00A0) and $sign the character itself.
toml-character = steht { $code ->
    [U0009] ein Tabulator
    [U0020] ein Leerzeichen
    [U0022] ein Anführungszeichen
    [U005C] ein Backslash
    [U00A0] ein geschütztes Leerzeichen
    [U00AD] ein unsichtbarer Trennstrich
    [U200B] ein unsichtbares Leerzeichen
    [U2013] ein Gedankenstrich
    [U2018] das typografische Anführungszeichen ‘
    [U2019] das typografische Anführungszeichen ’
    [U201A] das typografische Anführungszeichen ‚
    [U201C] das typografische Anführungszeichen “
    [U201D] das typografische Anführungszeichen ”
    [U201E] das typografische Anführungszeichen „
    [U202F] ein schmales geschütztes Leerzeichen
   *[other] das Zeichen „{ $sign }“
}

# $message is pydantic's English and $kind its error type. $given was held against $limit.
form-invalid = { $kind ->
    [greater_than] der Wert muss größer als { $limit } sein, ist aber { $given }
    [greater_than_equal] der Wert muss mindestens { $limit } sein, nicht { $given }
    [less_than] der Wert muss kleiner als { $limit } sein, ist aber { $given }
    [less_than_equal] erlaubt ist höchstens { $limit }, nicht { $given }
    [multiple_of] erwartet wird ein Vielfaches von { $limit }, nicht { $given }
    [finite_number] erwartet wird eine endliche Zahl, nicht { $given }
    [int_type] erwartet wird eine ganze Zahl, nicht { $given }
    [int_parsing] erwartet wird eine ganze Zahl, nicht { $given }
    [int_from_float] erwartet wird eine ganze Zahl, nicht { $given }
    [int_parsing_size] die Zahl { $given } hat zu viele Stellen
    [float_type] erwartet wird eine Zahl, nicht { $given }
    [float_parsing] erwartet wird eine Zahl, nicht { $given }
    [bool_type] erwartet wird true oder false, nicht { $given }
    [bool_parsing] erwartet wird true oder false, nicht { $given }
    [string_type] erwartet wird ein Text in Anführungszeichen, nicht { $given }
    [string_too_short] der Text braucht mindestens { $limit } Zeichen; { $given } ist zu kurz
    [string_too_long] der Text darf höchstens { $limit } Zeichen haben; { $given } hat { $length }
    [string_pattern_mismatch] { $given } passt nicht zum Muster { $limit }
    [literal_error] erlaubt ist nur { $limit }, nicht { $given }
    [enum] erlaubt ist nur { $limit }, nicht { $given }
    [list_type] erwartet wird eine Liste in eckigen Klammern, nicht { $given }
    [tuple_type] erwartet wird eine Liste in eckigen Klammern, nicht { $given }
    [dict_type] erwartet wird eine Tabelle in geschweiften Klammern, nicht { $given }
    [model_type] erwartet wird { $limit ->
        [Name] ein Name in Anführungszeichen oder eine Tabelle mit einem Namen je Sprache
        [Prose] ein Text in Anführungszeichen
       *[other] eine Tabelle in geschweiften Klammern
    }, nicht { $given }
   *[other] { $given } ist hier ungültig ({ $message })
}
