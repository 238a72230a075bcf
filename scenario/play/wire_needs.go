package play

import (
	"maps"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/vocab"
	"github.com/manaproof/manaproof/scenario/wire"
)

// verbs is the protocol's word for each When that another engine can take. It is a capability too.
var verbs = map[lang.Op]string{
	lang.Cast: "cast", lang.Activate: "activate", lang.PlayLand: "play", lang.TapFor: "tap", lang.Crew: "crew", lang.Saddle: "saddle",
	lang.Equip: "equip", lang.Special: "special", lang.Use: "use", lang.TurnFaceUp: "turn-face-up", lang.Unlock: "unlock",
	lang.Attack: "attack", lang.Block: "block", lang.Pass: "pass", lang.Concede: "concede", lang.Answer: "answer", lang.Pay: "pay",
	lang.ResolveTop: "resolve-top", lang.ResolveStack: "resolve-stack", lang.AdvanceTo: "advance", lang.AdvanceToTurn: "advance-to-turn",
	lang.EndCombat: "end-combat", lang.EndTurn: "end-turn",
}

// The capabilities that are no verb, event, state, keyword or designation.
const (
	canAbilities       = "abilities"
	canAbilityNumbers  = "ability-numbers"
	canAliases         = "aliases"
	canAsked           = "asked"
	canAttachments     = "attachments"
	canBands           = "bands"
	canChances         = "chances"
	canCharacteristics = "characteristics"
	canCommanders      = "commanders"
	canCounters        = "counters"
	canDamage          = "damage"
	canDaytime         = "daytime"
	canDeciders        = "deciders"
	canDefenders       = "defenders"
	canEmblems         = "emblems"
	canFaces           = "faces"
	canFixtures        = "fixtures"
	canKeywordDetails  = "keyword-arguments"
	canLandsPlayed     = "lands-played"
	canLosses          = "losses"
	canMana            = "mana"
	canBaseSize        = "base-size"
	canManaValue       = "mana-value"
	canMultiplayer     = "multiplayer"
	canOptions         = "options"
	canPayWith         = "pay-with"
	canPicks           = "picks"
	canProtectors      = "protectors"
	canSeed            = "seed"
	canSight           = "sight"
	canTokens          = "tokens"
	canUsing           = "using"
)

// The prefixes of the other capabilities.
const (
	canState       = "is:"
	canKeyword     = "keyword:"
	canDesignation = "designation:"
)

// The states that more than a check of qualities reads.
const (
	stateTapped    = "tapped"
	stateSick      = "summoning sick"
	stateFaceDown  = "face down"
	stateCommander = "commander"
	stateAttacking = "attacking"
)

// Verbs lists what a step of the protocol can do.
func Verbs() []string { return append(slices.Sorted(maps.Values(verbs)), wire.Try, wire.Observe) }

// Capabilities lists all that an adapter can have.
func Capabilities() []string {
	all := append(slices.DeleteFunc(Verbs(), func(verb string) bool { return verb == wire.Observe }),
		wire.ExactQuestions, wire.Triggered, wire.Revealed, wire.Looked, wire.Shuffled,
		canAbilities, canAbilityNumbers, canAliases, canAsked, canAttachments, canBands, canBaseSize, canChances, canCharacteristics, canCommanders,
		canCounters, canDamage, canDaytime, canDeciders, canDefenders, canEmblems, canFaces, canFixtures, canKeywordDetails, canLandsPlayed,
		canLosses, canMana, canManaValue, canMultiplayer, canOptions, canPayWith, canPicks, canProtectors, canSeed, canSight, canTokens, canUsing)
	for _, q := range vocab.ReportedStates() {
		all = append(all, canState+q.Text)
	}
	for _, spec := range def.Designations {
		all = append(all, canDesignation+spec.Name)
	}
	for _, name := range def.KeywordNames() {
		all = append(all, canKeyword+name)
	}
	return all
}

// portableChecks is each check that can be judged on another engine's board, with the capabilities that it always needs.
var portableChecks = map[lang.Op][]string{
	lang.ItIsStep: nil, lang.ItIsTurn: nil, lang.HasLife: nil, lang.Controls: nil, lang.HasCards: nil, lang.HasCount: nil, lang.HasOnTop: nil,
	lang.LibraryIs: nil, lang.PlayersAre: nil, lang.Loses: nil, lang.IsInGame: nil, lang.IsOwnedBy: nil, lang.StackHas: nil, lang.StackIs: nil,
	lang.HasPriority: nil, lang.IsAsked: nil, lang.Wins: nil, lang.IsDraw: nil, lang.IsOver: nil, lang.PositionIs: nil, lang.IsQuality: nil,
	lang.ControlsCount: nil, lang.HasKeyword: nil, lang.PlayerHasKeyword: nil, lang.PlayerIsDesignated: nil, lang.IsDesignatedBy: nil,

	lang.HasEnergy: {canCounters}, lang.HasPoison: {canCounters}, lang.PlayerHasCounters: {canCounters},
	lang.HasCounters: {canCounters}, lang.HasNoCounters: {canCounters},
	lang.IsCommanderGame: {canCommanders}, lang.IsCommander: {canCommanders, canState + stateCommander},
	lang.HasCast: {canCommanders, canState + stateCommander}, lang.HasCommanderDamage: {canCommanders, canState + stateCommander},
	lang.IsTapped: {canState + stateTapped}, lang.IsUntapped: {canState + stateTapped}, lang.IsSummoningSick: {canState + stateSick},
	lang.IsLevel:    {canDesignation + def.Level.String()},
	lang.IsUnlocked: {canDesignation + def.LeftUnlocked.String(), canDesignation + def.RightUnlocked.String()},
	lang.IsLocked:   {canDesignation + def.LeftUnlocked.String(), canDesignation + def.RightUnlocked.String()},

	lang.ItIsDaytime: {canDaytime}, lang.HasMana: {canMana}, lang.PlayedLands: {canLandsPlayed}, lang.HasDamage: {canDamage},
	lang.IsAttachedTo: {canAttachments}, lang.IsProtectedBy: {canProtectors}, lang.IsSize: {canCharacteristics},
	lang.HasBaseSize: {canCharacteristics, canBaseSize}, lang.HasManaValue: {canManaValue}, lang.HasAbilities: {canAbilities}, lang.IsAttacking: {canDefenders, canState + stateAttacking},
	lang.AskedOptions: {canOptions}, lang.DecidesFor: {canDeciders}, lang.WasAsked: {canAsked}, lang.CanSee: {canSight},
	lang.Triggered: {wire.Triggered}, lang.WasRevealed: {wire.Revealed}, lang.LookedAt: {wire.Looked}, lang.WasShuffled: {wire.Shuffled},
}

func (e *encoder) need(capabilities ...string) {
	for _, c := range capabilities {
		if at, found := slices.BinarySearch(e.out.Needs, c); !found {
			e.out.Needs = slices.Insert(e.out.Needs, at, c)
		}
	}
}

func (e *encoder) needIf(needed bool, capabilities ...string) {
	if needed {
		e.need(capabilities...)
	}
}

// needToCheck adds what a board must tell for a check to be judged on it. What is left untold would read as absent.
func (e *encoder) needToCheck(s *step) {
	always, portable := portableChecks[s.Op]
	if !portable {
		e.refuse("only manaproof's own engine can make this check")
	}
	e.need(always...)
	for _, it := range s.named() {
		e.needToFind(it)
	}
	for i := range s.Cards {
		e.needToFind(&s.Cards[i].Item)
	}
	for _, q := range s.qualities {
		e.needQuality(q)
	}
	switch s.Op {
	case lang.Loses:
		e.needIf(s.Ending != 0, canLosses)
	case lang.HasKeyword, lang.PlayerHasKeyword:
		e.need(canKeyword + s.keyword.String())
		e.needIf(s.keyword.HasArgument(), canKeywordDetails)
		if !slices.Contains(e.out.Keywords, s.keyword.Text) {
			e.out.Keywords = append(e.out.Keywords, s.keyword.Text)
		}
	case lang.PlayerIsDesignated, lang.IsDesignatedBy:
		e.need(canDesignation + s.Words[0].Key)
	case lang.PositionIs:
		e.needToCompare(s.position)
	}
}

func (e *encoder) needToFind(it *lang.Item) {
	e.onlyPortable(it)
	e.needIf(it.Tapping != lang.Either, canState+stateTapped)
	e.needIf(it.Ability > 0, canAbilityNumbers)
}

func (e *encoder) needQuality(q vocab.Quality) {
	_, designation := def.DesignationNamed(q.Text)
	switch {
	case q.IsReported():
		e.need(canState + q.Text)
	case designation:
		e.need(canDesignation + q.Text)
	case q.Text == "untapped":
		e.need(canState + stateTapped)
	case q.Text == "face up":
		e.need(canState + stateFaceDown)
	case q.Text == "attached":
		e.need(canAttachments)
	case !slices.Contains([]string{vocab.OnBattlefield, vocab.OnStack, vocab.Spell, vocab.Permanent, "token"}, q.Text):
		e.need(canCharacteristics)
	}
}

func (e *encoder) needToCompare(want *expectation) {
	e.needIf(want.Variant != nil, canCommanders)
	e.needIf(want.Daytime != nil, canDaytime)
	for _, p := range want.Players {
		e.needIf(p.Energy != nil || p.Poison != nil || p.Counters != nil, canCounters)
		e.needIf(p.LandsPlayed != nil, canLandsPlayed)
		e.needIf(p.Mana != nil, canMana)
		e.needIf(p.Lost != nil, canLosses)
		e.needIf(p.CommanderDamage != nil, canCommanders, canState+stateCommander)
		for _, d := range p.Designations {
			e.need(canDesignation + d.Kind.String())
		}
	}
	for _, entry := range want.entries {
		e.needIf(entry.SummoningSick != nil, canState+stateSick)
		e.needIf(entry.FaceDown != nil, canState+stateFaceDown)
		e.needIf(entry.PhasedOut, canState+vocab.PhasedOut)
		e.needIf(entry.Protector != nil, canProtectors)
		e.needIf(entry.Damage != nil, canDamage)
		e.needIf(entry.Counters != nil, canCounters)
		e.needIf(entry.AttachedTo != nil, canAttachments)
		e.needIf(entry.Attacking != nil, canDefenders)
		e.needIf(entry.Commander != nil || entry.Casts != nil, canCommanders, canState+stateCommander)
		for _, d := range entry.Designations {
			e.need(canDesignation + d.Kind.String())
		}
		e.onlyKnown(entry, "Cards", "SummoningSick", "PhasedOut", "Protector", "FaceDown", "Damage", "Counters", "Designations", "Owner",
			"AttachedTo", "Attacking", "Commander", "Casts", "Origin")
	}
}
