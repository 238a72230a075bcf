package mutant

import (
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// A flagLoss describes a card without one of its flags.
type flagLoss struct {
	legality       bool // if false, the class is that of the flag's place
	meaning, catch string
}

var flagLosses = map[def.Flags]flagLoss{
	def.FlagNoRegeneration:    {false, "regeneration saves it", "give the victim a regeneration shield, and check that it still dies"},
	def.FlagTapped:            {false, "it arrives untapped", "check that it is tapped"},
	def.FlagAttacking:         {false, "it arrives outside combat", "check that it is attacking"},
	def.FlagEachPlayer:        {false, "it triggers once for all players", "bring the event about for two players at once"},
	def.FlagTheirOwn:          {true, "they may pick any player's", "check the options that they are asked to pick from"},
	def.FlagExtra:             {false, "any turn counts", "check that an ordinary turn is left alone"},
	def.FlagBottom:            {false, "the cards go on top", "check the order of the library"},
	def.FlagRandom:            {true, "a player chooses", "have several different cards to pick from, so that a choice would be asked for"},
	def.FlagFaceDown:          {false, "it is face up", "check that a player `cannot see` it"},
	def.FlagAnyNumber:         {true, "exactly one is chosen", "choose two or more"},
	def.FlagAll:               {true, "one card is enough", "pay it with two or more cards in hand, and check the hand"},
	def.FlagOptional:          {true, `"may" becomes "must"`, `answer its "may" Request`},
	def.FlagOnce:              {false, "it applies every time", "bring the event about twice, and check the second result"},
	def.FlagRepeating:         {true, "it is offered once", "pay twice"},
	def.FlagSorcerySpeed:      {true, "it can be activated at any time", "check `cannot activate ... because of timing` outside a main phase"},
	def.FlagInstantSpeed:      {true, "the usual timing applies", "check what `can` be cast at a moment that only the flag decides"},
	def.FlagOrMore:            {true, "the total must be exact", "pay with a greater total"},
	def.FlagInAnyOrder:        {true, "they come in a fixed order", "choose which comes first"},
	def.FlagUndercity:         {true, "another dungeon is entered", "check the first room"},
	def.FlagCommanderIdentity: {true, "any color can be added", "check that it `cannot` be tapped for a color outside the commanders' identity"},
	def.FlagTransformed:       {false, "the front face is up", "check the back face"},
	def.FlagAlternative:       {false, "the optional cost is meant", "cast it for its alternative cost, and check the difference"},
	def.FlagAfterStep:         {false, "they come after the phase", "check what happens before the next usual step"},
	def.FlagEach:              {true, "all the mana is of one color", "tap it for two different colors"},
	def.FlagExhaust:           {true, "exhaust makes no difference", "check a second activation, or an ability without exhaust"},
	def.FlagBoast:             {true, "boast makes no difference", "check an activation without an attack, or an ability without boast"},
	def.FlagCombat:            {false, "any damage counts", "deal damage outside combat too, and check that it doesn't count"},
	def.FlagNoncombat:         {false, "any damage counts", "deal combat damage too, and check that it doesn't count"},
	def.FlagEntering:          {false, "later counters count too", "put counters on it after it has entered"},
	def.FlagExcess:            {false, "all the damage counts", "deal no more than lethal damage, and check that it doesn't count"},
	def.FlagByEffect:          {false, "costs and the rules count too", "bring the event about by a cost or a rule, and check that it doesn't count"},
	def.FlagByLife:            {false, "every way to lose counts", "lose in another way, such as by drawing from an empty library"},
	def.FlagInUntapStep:       {false, "every untapping counts", "untap it with a spell or an ability, and check the result"},
	def.FlagOneOrMore:         {false, "it triggers for each", "bring two such events about at once, and check that it triggered 1 time"},
	def.FlagWarded:            {false, "it has no ward while it is face down", "target it with an opponent's spell"},
	def.FlagAsCast:            {true, "it can be done at any time", "check `cannot use ... because of timing`"},
	def.FlagDiscounting:       {true, "the total cost isn't reduced", "cast it with no more mana than the reduced cost"},
	def.FlagCopy:              {false, "the card itself is cast", "check that the card is still where it was"},
	def.FlagFree:              {true, "the mana cost is owed", "cast the card without the mana for it"},
	def.FlagAnyMana:           {true, "the colors of its cost matter", "cast the card with mana of other colors"},
	def.FlagSpellsOnly:        {true, "a land may be played", "make the card a land, and check `cannot play`"},
	def.FlagLandsPay:          {true, "any mana source may pay", "leave only a source that is no land to pay with"},
	def.FlagDifferentNames:    {true, "names may repeat", "check `cannot answer` with two cards of one name"},
	def.FlagKeepMana:          {false, "the mana is lost as the step ends", "check the mana pool in a later step"},
	def.FlagUnblock:           {false, "the attacker stays blocked", "remove an attacker's only blocker, and check that it is not blocked"},
	def.FlagNewTargets:        {true, "the copy keeps its targets", "give the copy a new target"},
	def.FlagManaSpeed:         {true, "it can't be done while paying mana", "take the action in the middle of a payment"},
	def.FlagUnlimited:         {true, "one more is allowed, not any number", "go at least two past the usual limit"},
	def.FlagKeepsAura:         {false, "the protection removes the Aura", "make the Aura itself fit the protection, and check that it stays"},
	def.FlagStillFound:        {false, "nothing finds the card afterwards", "have something refer to the card after it has moved"},
	def.FlagCrewing:           {false, "the creatures don't crew it", "have a creature that notices when it crews"},
	def.FlagCycling:           {false, "the card is not cycled", "have something that notices when a card is cycled"},
	def.FlagExploiting:        {false, "nothing is exploited", "have a creature that notices when it exploits"},
	def.FlagSaddling:          {false, "the creatures don't saddle it", "have a creature that notices when it saddles"},
	def.FlagLast:              {false, "every removal counts", "remove a counter that is not the last, and check the result"},
}

// usualHandSize is the maximum hand size without effects (CR 402.2).
const usualHandSize = 7

// flags drops each flag of a node.
func (g *generator) flags(s *site) {
	n := s.node
	for rest := n.Flags; rest != 0; rest &= rest - 1 {
		flag := def.Flags(1) << bits.TrailingZeros64(uint64(rest))
		loss, known := flagLosses[flag]
		if !known || redundantFlag(s, flag) {
			continue
		}
		without, class := copyOf(n), Effect
		without.Flags &^= flag
		if loss.legality || s.param.Kind&statementKinds == 0 && s.class() == Legality || flag&(def.FlagOneOrMore|def.FlagOnce) != 0 && classOf(n) == Legality {
			class = Legality
		}
		switch {
		case flag == def.FlagUnlimited && n.Op == def.OpHandSize:
			without.With(def.RoleAmount, number(usualHandSize+1))
		case flag == def.FlagUnlimited:
			without.With(def.RoleAmount, number(1))
		}
		word := flag.Words()[0]
		g.apply(s, edit{"drop " + word, without, class, "`" + word + "` is dropped, so " + loss.meaning, loss.catch})
	}
}

func redundantFlag(s *site, flag def.Flags) bool {
	switch flag {
	case def.FlagSorcerySpeed: // CR 606.3
		return slices.ContainsFunc(itemsOf(s.node.Arg(def.RoleCost)), func(part *def.Node) bool { return part.Op == def.OpCostLoyalty })
	case def.FlagInUntapStep:
		lasting := s.inside(def.OpLasting)
		if lasting == nil {
			return false
		}
		until := lasting.node.Arg(def.RoleUntil)
		return until.Op == def.OpDuringNext && def.Steps(until.Arg(def.RoleWord).N) == 1<<def.StepUntap
	}
	return false
}
