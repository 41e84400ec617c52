mistake-noun-continent = continent
mistake-few-explorers = four players need { $needed }, but there are { $count }
mistake-site-out-of-reach = no four explorers together can reach its needs
mistake-site-too-cheap = its value is less than a third of the dearest expedition
