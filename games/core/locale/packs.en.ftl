place = { $parts }
place-entry = entry { $number }
did-you-mean = ; did you mean { $guess }?
mistake-at = { $place }: { $cause }
mistake-in-line = line { $line }: { $cause }
mistake-repeated = { $table }: { $value } appears { $count } times
mistake-unknown = { $place }: { $field } { $value } is unknown{ $guess }
mistake-reserved-id = the id { $id } already means something else in a move
mistake-blank-card = it needs '{ $key }', or a 'text' if no rule can express it
mistakes-more = … and { $count } more.
odd-zero = this is missing, or 0
odd-idle = this does nothing here
proof-left-out = left out

file-too-large = A pack may have { $limit } KiB; this file has more.
file-not-utf8 = This file is not UTF-8 text. Save it again with the encoding UTF-8.
file-empty = This file is empty.
file-of-another-game = This does not look like a pack for this game: most of its tables are missing.

trial-broke-down = A trial game for { $players } players broke down: { $error }
trial-endless = A trial game for { $players } players had not ended after { $moves } moves.

form-missing = this is missing
form-no-such-key = there is no such key here{ $guess }
form-too-many = there may be { NUMBER($limit, useGrouping: 0) } entries, not { $count }
form-too-few = there must be at least { NUMBER($limit, useGrouping: 0) } entries, not { $count }
form-no-id = { $given } is no id: that is a letter, then up to 11 letters or digits
form-choices = { $others } or { $last }

toml-long-key = a key may have { $limit } parts joined by dots; this one has more
toml-long-word = a number or key may have { $limit } characters; this one has more
toml-too-deep = more than { $limit } brackets are open here; close each [ and { "{" }
toml-too-many-entries = A pack's lists may have { $limit } entries in all; this file has about { $count }.
toml-invalid = This is not valid TOML: { $cause }
toml-invalid-at-end = This is not valid TOML: { $cause } (at end of document)
toml-invalid-at = This is not valid TOML: { $cause } (at line { $line }, column { $column }). It stops at: { $character }.
toml-inner-quotes = { $mistake } Within quotation marks, write \" for one that belongs to the text.
toml-end-of-line = end of the line

# $opening and $closing are Python's quotation marks around $words.
quoted = { $opening }{ $words }{ $closing }

# $name is the character's English name in Unicode, $code its number (U00A0) and $sign the character itself.
toml-character = { $name }

# $message is pydantic's English and $kind its error type. $given was held against $limit.
form-invalid = { $kind ->
        [int_type] it should be a whole number
        [int_parsing] it should be a whole number
        [int_from_float] it should be a whole number
        [tuple_type] it should be a list in square brackets
        [model_type] it should be { $limit ->
            [Name] a name in quotation marks
            [Prose] a text in quotation marks
           *[other] a table in curly brackets
        }
       *[other] { $message }
    }, not { $given }{ $kind ->
        [string_too_long] , which has { $length }
       *[other] { "" }
    }
