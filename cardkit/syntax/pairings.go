package syntax

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

// Whatever loads works. So a node that the grammar allows in a place where the engine would ignore it is refused here,
// by what its Spec says.

// maxModes is how many modes one spell or ability can have.
const maxModes = 12

// surroundings adds to the place of an argument of n what pairing needs to know.
func surroundings(n *def.Node, param def.Param, at place) place {
	spec := &def.Specs[n.Op]
	if from := n.Arg(def.RoleFrom); n.Op == def.OpStatic {
		at.opening, at.ownStatic = from != nil && (def.Zone(from.N) == def.Hand || def.Zone(from.N) == def.Sideboard), at.parent == def.OpInvalid
	}
	at.ownPrice = n.Op == def.OpActivated && param.Kind == def.KindStatic
	if spec.Sort == def.Pricing {
		at.optionalPrice = n.Op == def.OpAlternativeCost || n.Op == def.OpOptionalCost || n.Op == def.OpAsThoughFlash || param.Kind == def.KindCost
	}
	at.parent = n.Op
	if spec.Kind&def.KindAbility != 0 {
		at.lasting, at.tapping, at.spell = false, false, n.Op == def.OpSpellAbility
	}
	at.spell = at.spell && n.Op != def.OpDelayed && n.Op != def.OpReflexive
	at.lasting, at.pricing = at.lasting || n.Op == def.OpLasting, (at.pricing || spec.Sort == def.Pricing) && param.Role != def.RoleBody
	if event := n.Arg(def.RoleEvent); event != nil && spec.Uses&(def.ToTrigger|def.ToDelay) != 0 {
		at.tapping = event.Op == def.OpTappedForMana
	}
	switch {
	case spec.Kind&def.KindEffect != 0:
		at.once = n.Op != def.OpTarget && n.Op != def.OpModes && param.Kind&(def.KindSelector|def.KindAmount|def.KindCondition) != 0 && n.Op != def.OpDelayed &&
			n.Op != def.OpAddMana
	case spec.Kind&(def.KindSelector|def.KindAmount|def.KindCondition) == 0:
		at.once = n.Op == def.OpTriggered && param.Role == def.RoleCond
	}
	at.pricesBy = at.pricesBy || param.Kind == def.KindAmount && (spec.Kind&def.KindCost != 0 || spec.Sort == def.Pricing)
	at.shapesBy = at.shapesBy && spec.Kind&def.KindAbility == 0 || !at.lasting && param.Kind == def.KindAmount && spec.Kind&def.KindChange != 0 ||
		n.Op == def.OpWhile && param.Role == def.RoleCond && affects(n.Arg(def.RoleBody))
	at.tested = spec.Kind&def.KindEvent != 0 && param.Role != def.RoleWho
	switch {
	case param.Role == def.RoleEvent:
		at.use = spec.Uses
	case param.Kind == def.KindChange && n.Op == def.OpAffect:
		at.stands = def.InAffect
	case param.Kind == def.KindChange && n.Op == def.OpDefines:
		at.stands = def.InDefines
	case param.Kind == def.KindChange:
		at.stands = def.InCopy
	case param.Kind != def.KindEffect:
	case n.Op == def.OpTogether:
		at.stands = def.InTogether
	case spec.Kind&def.KindStatic != 0, isManaAbility(n):
		at.stands = def.OffTheStack
	case spec.Kind&def.KindAbility != 0, n.Op == def.OpDelayed, n.Op == def.OpReflexive:
		at.stands = def.OnResolution
	}
	return at
}

// isManaAbility reports whether an ability adds mana and has no target, and so may resolve without the stack (CR 605.1).
func isManaAbility(n *def.Node) bool {
	event, body := n.Arg(def.RoleEvent), n.Arg(def.RoleBody)
	if body == nil || n.Op != def.OpActivated && (event == nil || event.Op != def.OpTappedForMana) {
		return false
	}
	adds, excluded := false, false
	n.Walk(func(part *def.Node) {
		adds = adds || addsMana(part)
		excluded = excluded || part.Op == def.OpTarget || part.Op == def.OpCostLoyalty
	})
	return adds && !excluded
}

func addsMana(n *def.Node) bool {
	return n.Op == def.OpAddMana || n.Op == def.OpAddAnyColor || n.Op == def.OpAddProduced
}

// manaPairings refuses mana that a payment can't be planned with: it counts on one instruction, which is always followed.
func (v *validator) manaPairings(ability *def.Node) {
	first := true
	var visit func(n *def.Node, direct bool)
	visit = func(n *def.Node, direct bool) {
		switch {
		case n == nil || n.Op == def.OpDelayed || n.Op == def.OpReflexive || n.Op == def.OpLasting || def.Specs[n.Op].Kind&def.KindAbility != 0:
			return
		case !addsMana(n):
		case !direct || !first:
			v.fault(n, "Write one instruction directly in the ability; `times: either(...)` makes its amount depend on a condition.", "a mana ability adds its mana in one instruction, which is always followed")
		default:
			first = false
		}
		for _, arg := range n.Args {
			visit(arg, false)
		}
	}
	for _, n := range def.Expanded(ability.Arg(def.RoleBody))[0].Args {
		visit(n, true)
	}
}

func (v *validator) pairing(n *def.Node, param def.Param, at place) {
	spec := &def.Specs[n.Op]
	switch {
	case n.Op == def.OpList || slices.Contains(n.Args, nil) && spec.Variadic:
	case namesKeyword(param):
		if def.KeywordOf(n) == (def.Keyword{}) {
			v.fault(n, "Name a keyword ability, such as `flying`.", "`%s` is no keyword", spec.Name)
		}
	case param.Only != nil && !slices.Contains(param.Only, n.Op):
		v.fault(n, "Usage: "+Usage(at.parent), "`%s` can do nothing with `%s` as its `%s`", def.Specs[at.parent].Name, Inline(n), param.Name)
	case param.Wants != 0 && Denotes(n)&param.Wants == 0:
		v.fault(n, "A selector ranges over the battlefield unless a term names objects, players or a zone.",
			"`%s` needs %s as its `%s`, and `%s` is never that", def.Specs[at.parent].Name, thingNames(param.Wants), param.Name, Inline(n))
	case n.IsMacro("prototype") && (at.parent != def.OpInvalid || slices.ContainsFunc(n.Args, func(a *def.Node) bool { return a == nil || !def.Specs[a.Op].Leaf })):
		v.fault(n, "Write it on the card itself, with two numbers.", "`prototype` is a part of what is printed")
	case at.parent == def.OpEnchant && findsHiddenCards(n):
		v.fault(n, "Name a public zone, such as `in(graveyard)`.", "an Aura can't enchant a hidden card")
	case n.IsMacro("mutate") && at.parent != def.OpInvalid:
		v.fault(n, "Write it on the card itself.", "`mutate` can't be given to an object")
	case n.Op == def.OpChapter && (len(n.Args) == 0 || n.Args[0] == nil || n.Args[0].Op != def.OpNumber || n.Args[0].N < 1):
		v.fault(n, "Write `chapter(1)`.", "a chapter has a plain number, from 1")
	case n.Op == def.OpOr && slices.ContainsFunc(n.Args, func(term *def.Node) bool { return term.Op == def.OpChapter }):
		v.fault(n, "Write an ability for each chapter (CR 714.2c).", "`chapter` can't be one of several events")
	case spec.Macro != nil:
	case n.Op == def.OpType && param.Kind == def.KindTrait && def.Types(n.N) == def.Battle && at.parent != def.OpMayPlay:
		v.fault(n, "A selector may still ask for one.", "only a card can be a battle")
	case at.pricesBy && n.Op == def.OpActivates:
		v.fault(n, "Use `per-turn`, or count counters.", "a cost can't depend on the abilities that have been activated")
	case param.Kind == def.KindEvent:
		v.eventPairing(n, at)
		v.triggerPairing(n, at)
		v.actionPairing(n, at)
	case spec.Reads&def.AsksTheRules != 0 && !at.once && (n.Op != def.OpDamageSource || !at.tested):
		v.fault(n, "Use it in an instruction, such as `choose` or `remember`.", "`%s` depends on other effects, so no target, cost or continuous effect can depend on it", spec.Name)
	case at.pricesBy && n.Op == def.OpFormer && n.Args[0] != nil && n.Args[0].Op == def.OpThis:
		v.fault(n, "Write `this`.", "a cost can't depend on what its source used to be")
	case at.pricesBy && findsAbilities(n):
		v.fault(n, "Write `spell`.", "a cost can't depend on the abilities on the stack")
	case at.shapesBy && n.Op == def.OpIn && findsAbilities(n): // an ability is there before its cost is paid, and could change what pays it
		v.fault(n, "Write `spell`.", "characteristics can't depend on the abilities on the stack")
	case n.Op == def.OpKeepColor && at.stands == def.InCopy && at.parent != def.OpBecomeCopy:
		v.fault(n, "Write `set-colors`.", "a new copy has no color of its own to keep")
	case param.Kind&(def.KindEffect|def.KindChange) != 0 && spec.Stands&at.stands == 0:
		v.fault(n, placeHints[at.stands], "`%s` doesn't work %s", spec.Name, placeNames[at.stands])
	case len(n.Args) == len(spec.Params):
		v.actionPairing(n, at)
		v.nodePairing(n, at)
		v.costPairing(n, at)
		v.combatPairing(n)
		v.groupPairing(n)
		v.staticPairing(n, at)
		v.triggerPairing(n, at)
	}
}

var placeNames = map[def.Places]string{
	def.OnResolution: "here", def.OffTheStack: "in a replacement effect, a mana ability or a special action", def.InTogether: "under `together`",
	def.InAffect: "under `affect`", def.InDefines: "in a characteristic-defining ability", def.InCopy: "as an exception to a copy",
}

var placeHints = map[def.Places]string{
	def.OffTheStack: "Put it under `reflexive`, if the text says \"when\".", def.InTogether: "Make its choices first, with `choose`, and act on the variable under `together`.",
	def.InAffect: "It stands in the `except` of a copy.", def.InDefines: "Write STATIC and `affect this`.", def.InCopy: "Follow the copy with a `lasting` effect.",
}

// eventHints says what to write in place of forbidding an event that is declared, and not proposed.
var eventHints = map[def.Op]string{def.OpAttacks: "cant-attack", def.OpBlocks: "cant-block", def.OpBecomesBlocked: "cant-be-blocked"}

func (v *validator) eventPairing(n *def.Node, at place) {
	spec, user := &def.Specs[n.Op], def.Specs[at.parent].Name
	isState := func(term *def.Node) bool { return term.Op == def.OpState }
	switch to := n.Arg(def.RoleTo); {
	case spec.Variadic && slices.ContainsFunc(n.Args, isState):
		v.fault(n, "Write two abilities, or one condition with `|`.", "`state` can't be one of several events")
	case spec.Variadic:
	case spec.Uses&at.use == 0 && at.use == def.ToForbid && eventHints[n.Op] != "":
		v.fault(n, "Write `"+eventHints[n.Op]+"`.", "`%s` doesn't work under `%s`", spec.Name, user)
	case spec.Uses&at.use == 0:
		v.fault(n, "It works under "+strings.Join(usersOf(spec.Uses), ", ")+".", "`%s` doesn't work under `%s`", spec.Name, user)
	case to != nil && def.Zone(to.N) == def.Stack && at.use&(def.ToTrigger|def.ToDelay) == 0:
		v.fault(n, "Use `casts`.", "a move to the stack doesn't work under `%s`", user)
	}
}

func usersOf(uses def.Uses) (names []string) {
	for op := range def.OpLimit {
		if spec := &def.Specs[op]; spec.Kind&def.KindEvent == 0 && spec.Uses&uses != 0 {
			names = append(names, "`"+spec.Name+"`")
		}
	}
	return names
}

// nodePairing refuses what a few nodes can't do with their arguments, or in their place.
func (v *validator) nodePairing(n *def.Node, at place) {
	name, body := def.Specs[n.Op].Name, n.Arg(def.RoleBody)
	switch to := n.Arg(def.RoleTo); {
	case n.Op == def.OpSpellAbility && at.parent != def.OpInvalid:
		v.fault(n, "Only a card's own face says what it does as a spell.", "`spell` can't be given to an object")
	case n.Op == def.OpSpellAbility && at.permanent && body != nil && len(body.Args) > 0 && !onlyAims(body):
		v.fault(body, "Write `TRIGGERED enters(this)`, or make it an instant or a sorcery.", "a permanent spell follows no instructions as it resolves")
	case n.Op == def.OpDefines && at.parent == def.OpGain && at.stands != def.InCopy:
		v.fault(n, "Grant a `static` with `affect this` (CR 604.3a).", "a granted ability defines no characteristic")
	case n.Op == def.OpActivated && isUnseen(n):
		v.fault(n, "Its owner can activate it from their hand.", "a player can't activate an ability of a card that they can't see")
	case n.Op == def.OpActivated && tapsElsewhere(n):
		v.fault(n, "Leave out `{T}`, or `from`.", "only a permanent can be tapped")
	case n.Op == def.OpModes && body != nil && len(body.Args) > maxModes:
		v.fault(n, "Say it in fewer parts.", "more than the limit of %d modes", maxModes)
	case n.Op == def.OpCostLoyalty && at.parent != def.OpActivated:
		v.fault(n, "Use `remove-counters`.", "`loyalty` is a cost only of an activated ability")
	case n.Op == def.OpHandSize && n.Arg(def.RoleSecond) != nil && (n.Arg(def.RoleAmount) != nil || n.Flags&def.FlagUnlimited != 0):
		v.fault(n, "Write two effects.", "a maximum hand size is set or changed, and not both")
	case n.Op == def.OpCostReturn && (to != nil && def.Zone(to.N) != def.Graveyard && def.Zone(to.N) != def.Library || n.Flags&def.FlagBottom != 0 && (to == nil || def.Zone(to.N) != def.Library)):
		v.fault(n, "Write `to: graveyard`, `to: library` or `to: library, bottom`.", "a cost can't put an object there")
	case n.Op == def.OpMayPlay && n.Flags&def.FlagOnce != 0 && !at.lasting:
		v.fault(n, "Put it under `lasting`, or write `per-turn`.", "a static ability is never used up, so `once` means nothing here")
	case n.Op == def.OpTargetCount && !at.pricing:
		v.fault(n, "Use `count` of a target's variable.", "`target-count` is known only while a cost is worked out")
	case (n.Op == def.OpTargetsOnly || n.Op == def.OpTargetsOf && n.Args[0] != nil && n.Args[0].Op != def.OpCostTargets) && at.pricing:
		v.fault(n, "Write `cost-targets`.", "a cost reads what the targets are only through `cost-targets`")
	case n.Op == def.OpAddProduced && !at.tapping:
		v.fault(n, "It stands in an ability that triggers on `tapped-for-mana`.", "`%s` refers to no mana here", name)
	case def.Specs[n.Op].Sort == def.Replacing && !at.lasting && (n.Flags&def.FlagOnce != 0 || def.Specs[n.Op].Uses == def.ToPrevent && n.Arg(def.RoleAmount) != nil):
		v.fault(n, "Put it under `lasting`; for so much each time, write `amount`.", "a static ability is never used up, so `once` and `next` mean nothing here")
	case to != nil && n.Op != def.OpMoves && (def.Zone(to.N) == def.Stack || n.Op == def.OpReroute && def.Zone(to.N) == def.Battlefield && watches(n, def.OpEnters)):
		v.fault(n, "A card gets onto the stack by `cast`.", "`%s` can't send an object there", name)
	case n.Op == def.OpChangeAmount && watches(n, def.OpTappedForMana) && !multiplies(n):
		v.fault(n, "Write `that-much * 2`, with that event alone.", "the mana that a permanent is tapped for can only be multiplied")
	case body == nil:
	case isManaAbility(n) || n.Op == def.OpSpecialAction && n.Flags&def.FlagManaSpeed != 0:
		v.manaPairings(n)
	case n.Op == def.OpAffect && n.Arg(def.RoleWhat) != nil:
		v.changePairings(n.Arg(def.RoleWhat), body.Args)
	case n.Op == def.OpTogether:
		v.togetherPairings(body.Args)
	case n.Op == def.OpAsEnters:
		v.enteringPairings(body)
	}
}

// isUnseen reports whether an activated ability works in a zone that is hidden from one who may activate it.
func isUnseen(ability *def.Node) bool {
	from := ability.Arg(def.RoleFrom)
	return from != nil && (def.Zone(from.N) == def.Library || !def.Zone(from.N).Public() && ability.Arg(def.RoleWho) != nil)
}

func findsAbilities(n *def.Node) bool {
	from := n.Arg(def.RoleFrom)
	return n.Op == def.OpAbilityOf || n.Op == def.OpThisAbility || n.Op == def.OpIn && from != nil && def.Zone(from.N) == def.Stack
}

// affects reports whether a block of statics changes characteristics.
func affects(block *def.Node) bool {
	return block != nil && slices.ContainsFunc(block.Args, func(n *def.Node) bool {
		return n != nil && (n.Op == def.OpAffect || n.Op == def.OpWhile && affects(n.Arg(def.RoleBody)))
	})
}

func tapsElsewhere(ability *def.Node) bool {
	from, cost := ability.Arg(def.RoleFrom), ability.Arg(def.RoleCost)
	taps := func(part *def.Node) bool {
		return part != nil && (part.Op == def.OpCostTap || part.Op == def.OpCostUntap)
	}
	return from != nil && def.Zone(from.N) != def.Battlefield && cost != nil && (taps(cost) || slices.ContainsFunc(cost.Args, taps))
}

func watches(n *def.Node, event def.Op) (found bool) {
	if written := n.Arg(def.RoleEvent); written != nil {
		found = written.Op == event || written.Op == def.OpOr && slices.ContainsFunc(written.Args, func(term *def.Node) bool { return term != nil && term.Op == event })
	}
	return found
}

func multiplies(n *def.Node) bool {
	amount := n.Arg(def.RoleAmount)
	return n.Arg(def.RoleEvent).Op == def.OpTappedForMana && amount != nil && amount.Op == def.OpProduct && !slices.Contains(amount.Args, nil) &&
		slices.ContainsFunc(amount.Args, func(a *def.Node) bool { return a.Op == def.OpThatMuch }) &&
		slices.ContainsFunc(amount.Args, func(a *def.Node) bool { return a.Op == def.OpNumber })
}

// changePairings refuses a change that can do nothing to anything that its selector denotes.
func (v *validator) changePairings(what *def.Node, changes []*def.Node) {
	things := Denotes(what)
	for _, change := range changes {
		if change == nil || def.Specs[change.Op].On == 0 {
			continue
		}
		on := def.Specs[change.Op].On
		for _, arg := range change.Args {
			if arg != nil && on&def.People != 0 && !forPlayers(arg) {
				on &^= def.People
			}
		}
		if on&things == 0 {
			v.fault(change, "A player can have only hexproof, shroud and protection; only permanents and spells have a controller.",
				"`%s` does nothing to %s", Headline(change), thingNames(things))
		}
	}
}

func forPlayers(abilities *def.Node) bool {
	if abilities.Op == def.OpList {
		return !slices.ContainsFunc(abilities.Args, func(a *def.Node) bool { return a == nil || !forPlayers(a) })
	}
	return def.KeywordOf(abilities).Bit&def.PlayerKeywords != 0
}

// togetherPairings makes sure that every choice is made in the game as it is before any part is followed.
func (v *validator) togetherPairings(written []*def.Node) {
	var changed *def.Node // a part that changes the game at once, and not by an event
	for _, part := range def.Expanded(def.New(def.OpList, written...))[0].Args {
		if part == nil {
			continue
		}
		spec := &def.Specs[part.Op]
		if spec.Asks == def.AsksThenActs && changed != nil {
			v.fault(part, "Put `"+def.Specs[changed.Op].Name+"` after it, or before `together`.", "`%s` can't make its choices after another part has changed the game", spec.Name)
		}
		to := part.Arg(def.RoleTo)
		if spec.Makes == def.NoEvents || part.Arg(def.RoleAs) != nil || part.Arg(def.RoleUntil) != nil || part.Op == def.OpCounterSpell || part.Op == def.OpShuffle || to != nil && def.Zone(to.N) == def.Library {
			changed = part
		}
	}
}

// enteringPairings refuses moving a permanent that has not entered yet.
func (v *validator) enteringPairings(block *def.Node) {
	for _, n := range block.Args {
		if n == nil || n.Op == def.OpDelayed || n.Op == def.OpReflexive || n.Op == def.OpLasting {
			continue
		}
		if what := n.Arg(def.RoleWhat); what != nil && what.Op == def.OpThatObject && def.Specs[n.Op].Makes&def.EvMove.Set() != 0 {
			v.fault(n, "To keep it from entering, write `instead enters(...)` or `reroute enters(...)`.", "`%s` can't move a permanent that has not entered yet", def.Specs[n.Op].Name)
		}
		for _, role := range [...]def.Role{def.RoleBody, def.RoleElse} {
			if inner := n.Arg(role); inner != nil {
				v.enteringPairings(inner)
			}
		}
	}
}

// Denotes is the sorts of thing that can be among the members of a selector.
func Denotes(n *def.Node) def.Things {
	things, ranged := admits(n)
	if !ranged {
		things &= def.Permanents
	}
	return things
}

// admits is what a selector can match, and whether it says where to look.
func admits(n *def.Node) (things def.Things, ranged bool) {
	if n == nil || int(n.Op) >= len(def.Specs) {
		return def.Anything, true
	}
	switch spec := &def.Specs[n.Op]; {
	case n.IsMacro() && len(n.Args) == len(spec.Params):
		return admits(def.Expand(n)[0])
	case n.Op == def.OpAnd:
		// An object that is named may be one that has left its zone, and is judged as it was.
		things = def.Anything
		for _, term := range n.Args {
			some, found := admits(term)
			things, ranged = things&some, ranged || found
		}
		return things, ranged
	case n.Op == def.OpOr:
		for _, term := range n.Args {
			some, found := admits(term)
			things, ranged = things|some, ranged || found
		}
		return things, ranged
	case n.Op == def.OpIn && n.Arg(def.RoleFrom) != nil:
		return def.Zone(n.Arg(def.RoleFrom).N).Holds(), true
	case spec.Denotes == 0:
		return def.Anything, true
	default:
		return spec.Denotes, spec.Range == def.Searches || spec.Range == def.Names
	}
}

func thingNames(things def.Things) string {
	var names []string
	for ; things != 0; things &= things - 1 {
		names = append(names, [...]string{"players", "permanents", "spells", "cards in other zones"}[bits.TrailingZeros8(uint8(things))])
	}
	return cmp.Or(strings.Join(names, " or "), "nothing")
}

// findsHiddenCards reports whether a selector can range over a hidden zone.
func findsHiddenCards(selector *def.Node) bool {
	switch n := def.Expanded(selector)[0]; n.Op {
	case def.OpAnd, def.OpOr:
		return slices.ContainsFunc(n.Args, func(term *def.Node) bool { return term != nil && findsHiddenCards(term) })
	case def.OpIn:
		return n.Arg(def.RoleFrom) != nil && !def.Zone(n.Arg(def.RoleFrom).N).Public()
	default:
		return n.Op == def.OpTop
	}
}
