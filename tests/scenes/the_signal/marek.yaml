name: Marek
tags: [Former radio engineer, Owes everyone money]
languages: {Polish: native, English: fluent}
story: He left Warsaw with one suitcase, and never says what was in it.
contact: Anton, a night porter
loyalty: soviet
motive: His sister is still in Warsaw.
