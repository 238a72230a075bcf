package def

// A set that outgrows its type stops the build here.
const (
	_ = Flags(1) << (len(FlagsNames) - 1)
	_ = Keywords(1) << (len(KeywordsNames) - 1)
	_ = Types(1) << (len(TypesNames) - 1)
	_ = Supertypes(1) << (len(SupertypesNames) - 1)
	_ = Steps(1) << (len(StepNames) - 1)
	_ = PlayerSet(1) << (MaxPlayers - 1)
	_ = SymbolSet(1) << (Symbols + 1) // with generic and snow mana
)
