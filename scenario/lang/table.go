package lang

import (
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

// Phrase is one row of the step table, which the parser, the list of steps and the manual all read.
type Phrase struct {
	Section string
	Syntax  string // its ways of being written, joined by " · "
	Doc     string
	Example string // a whole line, with its keyword; a doc string follows on further lines
	Kinds   []Kind

	spellings []spelling
	tried     bool // it may follow "can" and "cannot"
}

// Forms lists the phrase's ways of being written.
func (p *Phrase) Forms() []string { return strings.Split(p.Syntax, " · ") }

type spelling struct {
	syntax string
	op     Op
	not    bool
	zone   def.Zone
	word   string // what stands for a slot that it lacks
}

func is(op Op, syntax string) spelling  { return spelling{syntax: syntax, op: op} }
func not(op Op, syntax string) spelling { return spelling{syntax: syntax, op: op, not: true} }

func in(zone def.Zone, op Op, syntax string) spelling {
	return spelling{syntax: syntax, op: op, zone: zone}
}

// ofLoyalty is a spelling about counters that doesn't need to name their kind.
func ofLoyalty(s spelling) spelling {
	s.word = "loyalty"
	return s
}

// ofDesignation is a spelling about one designation.
func ofDesignation(d def.Designation, s spelling) spelling {
	s.word = d.String()
	return s
}

// ofDaytime is a spelling about day or night.
func ofDaytime(d def.Daytime, s spelling) spelling {
	s.word = d.String()
	return s
}

func row(example, doc string, spellings ...spelling) Phrase {
	syntax := make([]string, len(spellings))
	for i, s := range spellings {
		syntax[i] = s.syntax
	}
	return Phrase{Syntax: strings.Join(syntax, " · "), Doc: doc, Example: example, spellings: spellings}
}

// Phrases returns the step table. The parser takes the first row that matches a whole step.
func Phrases() []Phrase {
	var table []Phrase
	add := func(section string, rows []Phrase, tried bool, kinds ...Kind) {
		for _, p := range rows {
			p.Section, p.Kinds, p.tried = section, kinds, tried
			table = append(table, p)
		}
	}
	add("Facts", facts(), false, Given, Then)
	add("Setting up", settingUp(), false, Given)
	add("Actions", actions(), true, When)
	add("Playing on", playingOn(), false, When)
	add("Checks", checks(), false, Then)
	return table
}

func facts() []Phrase {
	return []Phrase{
		row(`Given the players are Alice, Bob, Carol and Dave`, "Two to six seats in turn order, before any other fact.", is(PlayersAre, "the players are PLAYERS")),
		row(`Given it is a Commander game`, "CR 903, with 40 life. Before any other fact but the players.", is(IsCommanderGame, "it is a commander game")),
		row(`Given it is Bob's end step`, "The active player and the step.", is(ItIsStep, "it is P's STEP")),
		row(`Given it is turn 5`, "The number of the turn, counting every player's turns.", is(ItIsTurn, "it is turn N")),
		row(`Given it is night`, "CR 731.", ofDaytime(def.Day, is(ItIsDaytime, "it is day")), ofDaytime(def.Night, is(ItIsDaytime, "it is night")),
			ofDaytime(def.NeitherDayNorNight, is(ItIsDaytime, "it is neither day nor night"))),
		row(`Then Bob has 17 life`, "A life total.", is(HasLife, "P has N life")),
		row(`Given Alice has 2 energy`, "Energy counters.", is(HasEnergy, "P has N energy [counters]")),
		row(`Given Bob has 9 poison counters`, "Poison counters.", is(HasPoison, "P has N poison counters")),
		row(`Given Alice has 2 experience counters`, "A player's counters of any kind; `no` is 0.", is(PlayerHasCounters, "P has N KIND counters")),
		row(`Given Alice is the monarch`, "A player's designations. Speed 0 is none.", ofDesignation(def.Monarch, is(PlayerIsDesignated, "P is the monarch")),
			ofDesignation(def.Initiative, is(PlayerIsDesignated, "P has the initiative")), ofDesignation(def.CitysBlessing, is(PlayerIsDesignated, "P has the city's blessing")),
			ofDesignation(def.Speed, is(PlayerIsDesignated, "P's speed is N")), ofDesignation(def.Room, is(PlayerIsDesignated, `P is in the room "NAME"`)),
			ofDesignation(def.Room, is(PlayerIsDesignated, "P is in no dungeon")), ofDesignation(def.DungeonsCompleted, is(PlayerIsDesignated, "P has completed N dungeons|dungeon"))),
		row(`Given Alice controls 2 "Forest", tapped "Grizzly Bears" as "bear"`,
			"Permanents and emblems. In a check, a number means exactly that many, and none means at least one. `2 \"Forest\", 1 tapped \"Forest\"` is three in all.",
			in(def.Battlefield, Controls, "P controls CARDS")),
		row(`Given Alice has "Lightning Bolt" in hand`,
			"Cards that P owns in a zone, counted in the same way. Given adds to the top of a graveyard and the bottom of a library.",
			is(HasCards, "P has CARDS in ZONE")),
		row(`Then Bob has 7 cards in hand`, "The size of a zone. Given makes it N by adding or removing Filler.", is(HasCount, "P has N cards in ZONE")),
		row(`Given Alice has "Forest", "Island" on top of her library`, "The top cards, top first. Given adds them above the rest.",
			in(def.Library, HasOnTop, "P has CARDS on top of her library"), in(def.Graveyard, HasOnTop, "P has CARDS on top of her graveyard")),
		row(`Given Bob's library is "Terror", 3 "Filler"`, "The whole library, top first.",
			in(def.Library, LibraryIs, "P's library is CARDS"), in(def.Library, LibraryIs, "P's library is empty")),
		row(`Then Alice has {R}{R} in her mana pool`, "Exactly this mana.",
			is(HasMana, "P has MANA in her mana pool"), is(HasMana, "P has no mana in her mana pool")),
		row(`Given Alice has played 1 land this turn`, "Land plays used.", is(PlayedLands, "P has played N lands this turn")),
		row(`Given "Forest" is tapped`, "Whether a permanent is tapped.", is(IsTapped, "O is tapped"), is(IsUntapped, "O is untapped")),
		row(`Given "Grizzly Bears" is summoning sick`, "Its controller has not had it since their latest turn began.", is(IsSummoningSick, "O is summoning sick")),
		row(`Then "Hill Giant" has 2 damage`, "Exactly this much marked damage; `no` is 0.", is(HasDamage, "O has N damage")),
		row(`Given "Grizzly Bears" has 2 +1/+1 counters`, "Exactly this many; `no` is 0. Given replaces printed loyalty.", is(HasCounters, "O has N KIND counters"),
			ofLoyalty(is(HasCounters, "O has N loyalty"))),
		row(`Given "Holy Strength" is attached to "Grizzly Bears"`, "What an Aura or Equipment is on.", is(IsAttachedTo, "O is attached to O")),
		row(`Given "Hill Giant" is protected by Bob`, "A battle's protector. In Given, a Siege otherwise has the player after its controller.", is(IsProtectedBy, "O is protected by P")),
		row(`Given "Hill Giant" is level 2`, "A Class's level, which is 1 without the designation.", is(IsLevel, "O is level N")),
		row(`Given "Hill Giant" is unlocked`, "The door of a Room that the name is of, or both. A Room that Given places by a door's name has that one unlocked.",
			is(IsUnlocked, "O is unlocked"), is(IsLocked, "O is locked")),
		row(`Given "Grizzly Bears" is owned by Bob`, "Its owner, who is otherwise the player it was given to.", is(IsOwnedBy, "O is owned by P")),
		row(`Given "Grizzly Bears" is goaded by Bob`, "A designation that each player gives for themself.", ofDesignation(def.Goaded, is(IsDesignatedBy, "O is goaded by P")),
			ofDesignation(def.RingBearer, is(IsDesignatedBy, "O is P's ring-bearer"))),
		row(`Given "Pia Nalaar" is Bob's commander`, "For a card in any zone, which P owns. A card that Given puts in the command zone is one already.", is(IsCommander, "O is P's commander")),
		row(`Given Alice has cast "Pia Nalaar" from the command zone 2 times`, "What the commander tax counts. O may be in any zone.",
			is(HasCast, "P has cast O from the command zone N times")),
		row(`Given Bob has 18 commander damage from "Pia Nalaar"`, "Combat damage from one commander, in any zone, over the whole game.",
			is(HasCommanderDamage, "P has N commander damage from O")),
		row(`Then Bob loses by life`, "It holds as soon as P has lost, even if the game goes on. After Given, P has left with all their cards. "+
			"LOSS is `life`, `poison`, `empty library`, `commander damage`, `concession` or `effect`.",
			is(Loses, "P loses [by LOSS]"), is(IsInGame, "P is in the game"), not(IsInGame, "P is not in the game")),
	}
}

func docString(lines ...string) string {
	return "\n  \"\"\"\n  " + strings.Join(lines, "\n  ") + "\n  \"\"\""
}

func settingUp() []Phrase {
	return []Phrase{
		row(`Given the setup "midgame.yaml"`, "A YAML setup, relative to the feature file. Later facts add to it.", is(UseSetup, `the setup "FILE"`)),
		row(`Given the position:`+docString("players:", "  Bob: {life: 3}"), "A YAML setup in a doc string.", is(SetPosition, "the position:")),
		row(`Given the seed is 7`, "The seed of every shuffle and random choice.", is(SetSeed, "the seed is SEED")),
		row(`Given it is the start of Bob's turn`, "Before the untap step. Play goes on to the upkeep, with its triggers on the stack. In YAML, `step: start`.", is(StartTurn, "it is the start of P's turn")),
		row(`Given a new game with decks "red.deck" and "green.deck"`,
			"A game from its start, with no check of the decks. DECKS is a file or the name of a shipped deck for each of two to six seats. The first seat is asked `starting-player`; play stops in the first upkeep.",
			is(NewGame, "a new game with decks DECKS")),
		row(`Given a new game with these decks:`+docString("20 Mountain", "---", "20 Forest"),
			"The same, with the deck lists in a doc string and lines of `---` between them.", is(NewGameOf, "a new game with these decks:")),
		row(`Given Alice will answer "may" with yes`, "Queues one answer for one Request.", is(WillAnswer, `P will answer "REASON" with ANSWER`)),
		row(`Given the next random pick is "Terror"`, "Fixes the next card that is picked at random. Like an answer, it must be used.", is(RandomPick, "the next random pick is O")),
		row(`Given the next coin flip is won`, "Fixes the next flip. Like an answer, it must be used.", is(NextFlip, "the next coin flip is won"), not(NextFlip, "the next coin flip is lost")),
		row(`Given the next die roll is 20`, "Fixes the next roll, which must be of a die that has this number.", is(NextRoll, "the next die roll is N")),
		row(`Given "Hill Giant" is monstrous`, "Gives a permanent a designation, such as `renowned`, `suspected` or `solved`, or makes a card `in sideboard` `a companion`. `goaded` means by the player after its controller.", is(SetQuality, "O is QUALITY")),
		row(`Given the card:`+docString("CARD Test Ox", "COST 1W", "TYPE Creature", "SUB Ox", "PT 1/4", "END"),
			"A `.cards` block in a doc string: a fixture for this scenario alone, outside the ledger.", is(DefineCard, "the card:")),
	}
}

func actions() []Phrase {
	return []Phrase{
		row(`When Alice casts "Disintegrate" with X=2 targeting Bob`, "Casts a spell. Name a half or a back face to cast that one.", is(Cast, "P casts O CLAUSES")),
		row(`When Alice activates ability 2 of "Pia Nalaar" targeting "Hill Giant"`,
			"Activates an ability. In `ability N of O`, N counts activated abilities in printed order, mana and keyword ones included, gained ones last.",
			is(Activate, "P activates O CLAUSES")),
		row(`When Alice unlocks "Hill Giant"`, "Pays for a door of a Room, by its name.", is(Unlock, "P unlocks O CLAUSES")),
		row(`When Alice plays "Forest"`, "Plays a land.", is(PlayLand, "P plays O")),
		row(`When Alice taps "Sol Ring" for {C}{C}`, "Activates the mana ability that makes this mana by itself, paying any other cost.",
			is(TapFor, "P taps O for MANA [paying with PERMANENTS]")),
		row(`When Alice crews "Sky Skiff" with "Servo", "Servo"`, "Activates crew or saddle; the ability is then on the stack.",
			is(Crew, "P crews O [with OBJECTS]"), is(Saddle, "P saddles O [with OBJECTS]")),
		row(`When Alice equips "Torch Gauntlet" to "Grizzly Bears"`, "Activates equip; the ability is then on the stack.",
			is(Equip, "P equips O [to O] [paying with PERMANENTS]")),
		row(`When Alice takes the special action of "Channel"`, "Takes a special action that O allows. O can also be named in `paying with`, once for any amount. For a resolved spell, `activates` says the same.",
			is(Special, "P takes the special action of O [paying with PERMANENTS]")),
		row(`When Alice uses equip {1} of "Torch Gauntlet" targeting "Grizzly Bears"`,
			"The activated ability or special action that a keyword gives. Its cost tells two of one keyword apart. Typecycling goes by its printed word.",
			is(Use, "P uses KEYWORD of O CLAUSES")),
		row(`When Alice turns "Woolly Loxodon" face up`, "The special action of morph, disguise, manifest and cloak. Where there are two, `using morph` or `using manifest` picks one.",
			is(TurnFaceUp, "P turns O face up CLAUSES")),
		row(`When Alice attacks with "Grizzly Bears", "Hill Giant"`,
			"Plays on to this turn's next declaration and makes it. DEFENDER is a planeswalker or a player, and is needed where P has several opponents. Consecutive attack steps are one declaration.",
			is(Attack, "P attacks with OBJECTS"), is(Attack, "P attacks DEFENDER with OBJECTS"), is(DeclineAttack, "P declines to attack")),
		row(`When Alice attacks with a band of "Benalish Hero", "Hill Giant"`, "The same, with these attackers as one band.",
			is(AttackInBand, "P attacks with a band of OBJECTS"), is(AttackInBand, "P attacks DEFENDER with a band of OBJECTS")),
		row(`When Bob blocks "Craw Wurm" with "Grizzly Bears", "Giant Spider"`, "The attacker first, then its blockers. Consecutive block steps of one player are one declaration, and several players follow in turn order.",
			is(Block, "P blocks O with OBJECTS"), is(DeclineBlock, "P declines to block")),
		row(`When Alice passes priority`, "Passes once. The game stops at `attackers` and `blockers`.", is(Pass, "P passes priority")),
		row(`When Bob concedes`, "Leaves the game.", is(Concede, "P concedes")),
		row(`When Alice answers "target" with "Hill Giant"`, "Answers the Request that is waiting; what was under way goes on.", is(Answer, `P answers "REASON" with ANSWER`)),
		row(`When Alice pays with "Black Lotus"`, "Answers `pay-mana` during a resolution, where sources that only need tapping can't pay. For a spell that is cast then, `P casts O paying with …` pays too, even where they could.", is(Pay, "P pays with PERMANENTS")),
	}
}

func playingOn() []Phrase {
	return []Phrase{
		row(`When the top of the stack resolves`, "All players pass once.", is(ResolveTop, "the top of the stack resolves")),
		row(`When the stack resolves`, "All players pass until the stack is empty. It fails if nothing is there.", is(ResolveStack, "the stack resolves")),
		row(`When the game advances to Bob's upkeep`, "To the first priority in the next such step, with its triggers on the stack.", is(AdvanceTo, "the game advances to P's STEP")),
		row(`When the game advances to turn 5`, "To that turn's upkeep.", is(AdvanceToTurn, "the game advances to turn N")),
		row(`When combat ends`, "To this turn's postcombat main phase.", is(EndCombat, "combat ends")),
		row(`When the turn ends`, "To the next turn's upkeep.", is(EndTurn, "the turn ends")),
		row(`When these choices are made:`+docString("P0 priority: pass", "P1 priority: pass"),
			"Lines of a saved log, one for each priority and each other real choice. Scenarios written from games use it for what no phrase can say.",
			is(MakeChoices, "these choices are made:")),
		row(`When the game is played at random for 6 turns`, "All players choose at random, by the seed, until the game is over or N turns have ended.",
			is(PlayAtRandom, "the game is played out at random"), is(PlayAtRandom, "the game is played [out] at random for N turns")),
	}
}

func checks() []Phrase {
	trial := row(`Then Alice cannot cast "Terror" targeting "Bog Wraith" because of target`,
		"Tries any action on a copy of the game. With clauses left out, it asks whether any way exists. CAUSE is `timing`, `cost`, `target` or `restriction`.")
	trial.Syntax = "P can ACTION · P cannot ACTION [because of CAUSE]"
	return []Phrase{
		row(`Then "Grizzly Bears" is 5/5`, "Power and toughness now.", is(IsSize, "O is N/N")),
		row(`Then "Grizzly Bears" has base size 2/2`, "Without what modifies or switches them (CR 208.4b).", is(HasBaseSize, "O has base size N/N"), not(HasBaseSize, "O does not have base size N/N")),
		row(`Then "Hill Giant" has mana value 4`, "On the stack, X counts.", is(HasManaValue, "O has mana value N"), not(HasManaValue, "O does not have mana value N")),
		row(`Then "Hill Giant" has no abilities`, "Keywords count, and so does the mana ability of a basic land type.", not(HasAbilities, "O has no abilities"), is(HasAbilities, "O has abilities")),
		row(`Then "Hill Giant" has counters`, "Of any kind.", is(HasNoCounters, "O has no counters"), not(HasNoCounters, "O has counters")),
		row(`Then "Saheeli Rai" does not have 3 loyalty`, "Any other number.", not(HasCounters, "O does not have N KIND counters"),
			ofLoyalty(not(HasCounters, "O does not have N loyalty")), not(PlayerHasCounters, "P does not have N KIND counters")),
		row(`Then Bob is not the monarch`, "The opposites of designations.", ofDesignation(def.Monarch, not(PlayerIsDesignated, "P is not the monarch")),
			ofDesignation(def.Initiative, not(PlayerIsDesignated, "P does not have the initiative")), ofDesignation(def.CitysBlessing, not(PlayerIsDesignated, "P does not have the city's blessing")),
			ofDesignation(def.Speed, not(PlayerIsDesignated, "P's speed is not N")), ofDesignation(def.Room, not(PlayerIsDesignated, `P is not in the room "NAME"`)),
			ofDesignation(def.Goaded, not(IsDesignatedBy, "O is not goaded by P")),
			ofDesignation(def.RingBearer, not(IsDesignatedBy, "O is not P's ring-bearer"))),
		row(`Then Bob has hexproof`, "A player's keyword ability.", is(PlayerHasKeyword, "P has KEYWORD"), not(PlayerHasKeyword, "P does not have KEYWORD")),
		row(`Then Alice controls 2 tapped creatures`, "Exactly this many permanents with every quality; `no` is 0.",
			is(ControlsCount, "P controls N QUALITY"), not(ControlsCount, "P does not control N QUALITY")),
		row(`Then the stack has 2 objects`, "Spells and abilities.", is(StackHas, "the stack has N objects"), not(StackHas, "the stack does not have N objects")),
		row(`Then "White Knight" has protection from black`, "A keyword ability, with or without its argument: `flying`, `swampwalk`, `crew 1`, `equip {2}`, `protection`.",
			is(HasKeyword, "O has KEYWORD"), not(HasKeyword, "O does not have KEYWORD")),
		row(`Then "Holy Strength" is not attached to "Hill Giant"`, "It is on something else, or on nothing.", not(IsAttachedTo, "O is not attached to O")),
		row(`Then it is not day`, "The opposites of the facts about layouts.", ofDaytime(def.Day, not(ItIsDaytime, "it is not day")), ofDaytime(def.Night, not(ItIsDaytime, "it is not night")),
			not(IsProtectedBy, "O is not protected by P"), not(IsLevel, "O is not level N"), not(IsUnlocked, "O is not unlocked"), not(IsLocked, "O is not locked")),
		row(`Then "Hill Giant" is attacking Bob`, "The player or the permanent that it attacks.", is(IsAttacking, "O is attacking DEFENDER"), not(IsAttacking, "O is not attacking DEFENDER")),
		row(`Then "Pia Nalaar" is not Bob's commander`, "The opposites of facts. With no N, `has not cast` says never.",
			not(IsCommander, "O is not P's commander"), not(IsCommanderGame, "it is not a commander game"), not(Loses, "P does not lose"),
			is(HasCast, "P has not cast O from the command zone"), not(HasCast, "P has not cast O from the command zone N times"),
			not(HasCommanderDamage, "P does not have N commander damage from O")),
		row(`Then Bob does not have "Pia Nalaar" in the command zone`, "None of any of them.", not(HasCards, "P does not have CARDS in ZONE"),
			spelling{syntax: "P does not control CARDS", op: Controls, not: true, zone: def.Battlefield}),
		row(`Then "Swamp" is a black creature`,
			"Types, subtypes, supertypes and colors, or `colorless`, `multicolored`, `a token`, `a commander`, `a copy`, `a permanent`, `a spell`, `attacking`, `blocking`, `blocked`, "+
				"`attached`, `tapped`, `untapped`, `summoning sick`, `face down`, `face up`, `saddled`, a designation such as `monstrous` or `goaded`, `transformed`, `flipped`, `phased out`, `on the battlefield`, `on the stack`. `is not` takes one at a time.",
			is(IsQuality, "O is QUALITY"), not(IsQuality, "O is not QUALITY")),
		row(`Then the stack is "Giant Growth", "Lightning Bolt"`, "The whole stack, top first.", is(StackIs, "the stack is OBJECTS"), is(StackIs, "the stack is empty")),
		trial,
		row(`Then Bob has priority`, "Who holds priority.", is(HasPriority, "P has priority")),
		row(`Then Alice is asked "mode" with options 1, 2`, "The Request that is waiting, and exactly its options, in any order.",
			is(IsAsked, `P is asked "REASON"`), is(AskedOptions, `P is asked "REASON" with options OPTIONS`)),
		row(`Then Alice decides for Bob`, "The waiting Request is the second player's, and the first makes the decision.", is(DecidesFor, "P decides for P")),
		row(`Then Bob was never asked "discard"`, "Since the scenario began. A forced Request counts only if something was picked.",
			not(WasAsked, `P was never|not asked "REASON"`), is(WasAsked, `P was asked "REASON"`)),
		row(`Then "Copper Tablet" triggered 2 times`, "How often one object's abilities have triggered.", is(Triggered, "O triggered N times")),
		row(`Then "Terror" was revealed`, "Since the scenario began.", is(WasRevealed, "O was revealed"), not(WasRevealed, "O was not|never revealed")),
		row(`Then Alice looked at "Forest"`, "Since the scenario began. A search looks at every card of its zone.", is(LookedAt, "P looked at O"), not(LookedAt, "P did not look at O")),
		row(`Then Bob's library was shuffled`, "Since the scenario began.",
			is(WasShuffled, "P's library was shuffled"), not(WasShuffled, "P's library was not|never shuffled")),
		row(`Then Bob cannot see "Terror"`, "In that player's view of the game, in any zone.", is(CanSee, "P can see O"), not(CanSee, "P cannot|can't see O")),
		row(`Then Alice wins`, "The result.", is(Wins, "P wins"), is(IsDraw, "the game is a draw")),
		row(`Then the game is not over`, "Whether there is a result.", not(IsOver, "the game is not over"), is(IsOver, "the game is over")),
		row(`Then the position is:`+docString("players:", "  Bob: {life: 17, hand: []}"),
			"Compares the keys of a YAML doc string, a zone's list as a whole, and says where they differ.", is(PositionIs, "the position is:")),
		row(`Then the game's invariants hold`, "Makes the probe's checks at every Request of the scenario, which fails at the step that breaks one. Only the replay is left out after random play.",
			is(InvariantsHold, "the game's invariants hold")),
		row(`Then the log matches its golden file`, "Compares the log of the game so far with a saved one.",
			is(LogMatches, "the log matches its golden file"), is(LogMatches, `the log matches golden "NAME"`)),
	}
}
