mistake-noun-continent = der Kontinent
mistake-few-explorers = für vier Spieler sind { $needed } Forscher nötig, es gibt aber nur { $count }
mistake-site-out-of-reach = kein Team aus vier Forschern erreicht die Werte dieser Fundstelle
mistake-site-too-cheap = diese Fundstelle ist weniger wert als ein Drittel der teuersten Expedition
