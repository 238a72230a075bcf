package engine

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// Object is all that there is to know of an object, with nothing hidden.
type Object struct {
	Characteristics
	Ref               Ref
	Identity          Identity
	Kind              ObjectKind
	Card              FaceID // the physical card or token, whatever it copies
	Name              string // empty if it is face down; an ability has its source's
	Zone              def.Zone
	Gone              bool // it has left that zone, and this is how it last was
	Owner, Controller Player
	Tapped            bool
	SummoningSick     bool // its controller has not controlled it since their most recent turn began, whether or not it has haste
	FaceDown          bool
	Transformed       bool
	Flipped           bool
	PhasedOut         bool      // it is then Gone as well
	Protector         PlayerSet // of a battle, one player
	Commander         bool
	Saddled           bool
	Designations      def.DesignationSet
	Attacking         bool
	Blocking          bool
	Blocked           bool
	Damage            int32
	AttachedTo        Ref
	Defender          Ref // what it attacks
	X                 int32

	// For an ability on the stack.
	Source         Ref
	SourceIdentity Identity
	Ability        int // its number among the source's activated abilities, or among its card's triggered ones, from 1
}

// Inspect describes an object or a player. A permanent that isn't a creature has no power or toughness (CR 208.3).
func Inspect(s *State, db *DB, r Ref) Object {
	s.use(db)
	return s.inspect(r)
}

func (s *State) inspect(r Ref) Object {
	o := *s.known(r)
	info := Object{Characteristics: *s.chars(r), Ref: r, Identity: o.identity, Kind: o.kind, Card: s.db.ByID[o.face].Card, Name: s.name(r),
		Zone: o.zone, Gone: s.live(r) == nil, Owner: o.owner, Controller: s.controller(r), Tapped: o.status&tapped != 0,
		SummoningSick: o.status&arrived != 0, FaceDown: o.status&faceDown != 0, Saddled: o.status&saddled != 0,
		Attacking: o.status&attacking != 0, Blocking: o.status&blocking != 0, Damage: o.damage, AttachedTo: o.host, Commander: s.commanderOf(&o) != nil}
	info.Designations = s.designationSet(r)
	info.Power, info.Toughness = s.size(r)
	s.inspectLayout(&info, &o)
	if a := s.attackOf(r); a != nil {
		info.Blocked, info.Defender = a.blocked, a.defender
	}
	if item := s.item(r); item != nil {
		if info.X = item.scope.x; !item.isSpell() {
			info.Source, info.SourceIdentity = item.scope.self, s.known(item.scope.self).identity
			info.Ability = s.abilityNumber(&item.scope)
		}
	}
	return info
}

func (s *State) abilityNumber(sc *scope) int {
	n := s.node(sc.ability)
	if n.Op != def.OpActivated {
		return n.Ordinal
	}
	abilities := s.abilitiesOf(sc.self)
	if s.live(sc.self) == nil {
		abilities = s.db.ByID[s.chars(sc.self).Face].Abilities
	}
	number := 0
	for _, h := range abilities {
		if h.Node.Op == def.OpActivated {
			if number++; h.Node == n {
				return number
			}
		}
	}
	return 0
}

// Keywords lists an object's keyword abilities as a player would say them, after text changes:
// "flying", "protection from black", "swampwalk", "crew 1".
func Keywords(s *State, db *DB, r Ref) []string {
	s.use(db)
	return s.keywords(r)
}

// HasKeyword reports whether an object or player has a keyword. An argument, if it is given, is a number or mana.
func HasKeyword(s *State, db *DB, r Ref, keyword def.Keyword, argument string) bool {
	s.use(db)
	switch {
	case keyword.Macro == def.OpInvalid:
		return s.chars(r).Has(keyword.Bit)
	case argument == "":
		return s.hasMacro(r, keyword.Macro)
	}
	return slices.ContainsFunc(s.abilitiesOf(r), func(h held) bool { return h.Node.IsKeyword(keyword) && h.Node.Text == argument })
}

// protectedFrom names the qualities of a protection, with what was chosen for it (CR 702.16g, CR 702.16h).
func (s *State) protectedFrom(n *node, e *env) (qualities []string) {
	switch {
	case n.Op == def.OpOr:
		for _, term := range n.Items {
			qualities = append(qualities, s.protectedFrom(term, e)...)
		}
	case n.Op == def.OpNot && n.Items[0].Op == def.OpColorless:
		for color := range def.Colorless {
			qualities = append(qualities, color.String())
		}
	case n.Op == def.OpMulticolored, n.Op == def.OpMonocolored:
		return []string{def.Specs[n.Op].Name}
	case n.Op == def.OpVar:
		if b, ok := s.boundValue(&e.scope, n.Variable()); ok && b.kind == boundColor {
			return []string{def.ManaType(b.n).String()}
		} else if ok && b.kind == boundSubtype {
			return []string{s.db.SubtypeName(def.Subtype(b.n))}
		}
	default:
		return []string{strings.TrimPrefix(strings.TrimPrefix(s.describeQuality(n, e), "a "), "an ")}
	}
	return qualities
}

func (s *State) keywords(r Ref) []string {
	const withArgument = def.Protection | def.HexproofFrom | def.Landwalk
	words := (s.chars(r).Keywords &^ withArgument).Words()
	for _, h := range s.abilitiesOf(r) {
		if h.Node.Op == def.OpActivated {
			continue
		}
		n, e := h.Node, env{scope: s.scopeOf(r, h)}
		var word string
		switch {
		case n.Op == def.OpProtection, n.Op == def.OpHexproofFrom:
			e.scope = s.protectionScope(r, h)
			kind := strings.TrimSuffix(def.Specs[n.Op].Name, "-from")
			for _, quality := range s.protectedFrom(n.What, &e) {
				if word = kind + " from " + quality; !slices.Contains(words, word) {
					words = append(words, word)
				}
			}
		case n.Op == def.OpLandwalk && n.What.Op == def.OpSubtype:
			word = strings.ToLower(s.db.SubtypeName(e.text.Subtype(def.Subtype(n.What.Value)))) + "walk"
		case n.Op == def.OpLandwalk:
			word = "landwalk"
		case n.Op == def.OpKeyword && (n.Text == "" || n.Text[0] == '{'):
			word = n.Keyword.String()
		case n.Op == def.OpKeyword:
			word = n.Keyword.String() + " " + n.Text
		}
		if word != "" && !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}

// describeQuality puts a simple selector into words, or gives "".
func (s *State) describeQuality(n *node, e *env) string {
	withArticle := func(noun string) string {
		if strings.ContainsRune("aeiouAEIOU", rune(noun[0])) {
			return "an " + noun
		}
		return "a " + noun
	}
	switch n.Op {
	case def.OpColor:
		return e.text.Word(compile.ColorWords, def.ManaType(n.N)).String()
	case def.OpType:
		return withArticle(def.Types(n.N).Words()[0])
	case def.OpSupertype:
		return def.Supertypes(n.N).Words()[0]
	case def.OpSubtype:
		return withArticle(s.db.SubtypeName(e.text.Subtype(def.Subtype(n.Value))))
	case def.OpSpell, def.OpPermanent, def.OpToken, def.OpPlayer, def.OpOpponent:
		return withArticle(def.Specs[n.Op].Name)
	case def.OpTapped, def.OpUntapped, def.OpAttacking, def.OpBlocking, def.OpColorless:
		return def.Specs[n.Op].Name
	case def.OpControlledBy:
		return "controlled by " + s.quote(s.first(n.Who, e))
	}
	return ""
}

func colorNames(colors def.Colors) []string {
	var names []string
	for color := range def.Colorless {
		if colors.Has(color) {
			names = append(names, color.String())
		}
	}
	return names
}

// AbilityInfo describes an activated ability.
type AbilityInfo struct {
	Number  int
	Keyword def.Keyword // the keyword that it comes from, if any
	Mana    bool
}

// Abilities lists an object's activated abilities: those of its basic land types, its printed ones, and then those gained.
func Abilities(s *State, db *DB, r Ref) []AbilityInfo {
	s.use(db)
	var list []AbilityInfo
	for _, h := range s.abilitiesOf(r) {
		if h.Node.Op == def.OpActivated {
			list = append(list, AbilityInfo{len(list) + 1, h.Node.Keyword, h.Node.IsMana})
		}
	}
	return list
}

// Targets lists the targets of a spell or ability on the stack, in printed order.
func Targets(s *State, db *DB, r Ref) []Ref {
	s.use(db)
	if item := s.item(r); item != nil {
		return slices.Clone(s.targetsOf(item))
	}
	return nil
}

// ManaWays lists what an OptMana or OptSpecial can add by itself. At priority, if there are several,
// a Color or Mode Request follows whose options are in this order.
func ManaWays(s *State, db *DB, o Option) []def.Mana {
	s.use(db)
	return s.manaWays(o)
}

// XOfWay is the X of the mana ability that a pending XValue Request is about with which it makes one of its ManaWays,
// counted from 1, and which of the alternatives that is for that X.
func XOfWay(s *State, db *DB, way int) (x int32, alternative int) {
	s.use(db)
	sc := &s.frames[len(s.frames)-1].scope
	x, before := s.xOfWay(s.node(sc.ability), sc, uint8(way))
	return x, way - before
}

// WayToMake is the one of an option's ManaWays, counted from 1, by which it adds exactly this mana, or 0.
// If that way leaves mana open, rest is the answers to the Number Requests that follow it.
func WayToMake(s *State, db *DB, o Option, wanted def.Mana) (way int, rest []int32) {
	s.use(db)
	yields, makes, e := s.yieldsOfOption(o)
	for i, y := range yields {
		if picks, ok := s.picksFor(wanted, y, makes, &e); ok {
			return i + 1, picks
		}
	}
	return 0, nil
}

// LeavesManaOpen reports whether an option has too many mixes to list, so that its ManaWays are only a part of what it adds.
func LeavesManaOpen(s *State, db *DB, o Option) bool {
	s.use(db)
	yields, _, _ := s.yieldsOfOption(o)
	return slices.ContainsFunc(yields, func(y compile.Yield) bool { return y.Rest > 0 })
}

func (s *State) manaWays(o Option) (list []def.Mana) {
	yields, _, _ := s.yieldsOfOption(o)
	for _, y := range yields {
		list = append(list, y.Mana)
	}
	return list
}

// yieldsOfOption is what an option could add, with the effect that adds it and where that is worked out.
func (s *State) yieldsOfOption(o Option) (yields []compile.Yield, makes *node, e env) {
	var item stackItem
	switch a, action := s.activatorOf(o), s.specialActionOf(o); {
	case action != nil:
		item = s.specialAction(s.question.Player, action)
	case a.Node != nil:
		item = s.activation(s.controller(o.Object), &a)
	default:
		return nil, nil, e
	}
	n := s.node(item.scope.ability)
	if n.Makes == nil {
		return nil, nil, e
	}
	return s.yields(n, &item.scope), n.Makes, env{scope: item.scope}
}

// TriggerNumber is the number of an OptTrigger's ability among its card's triggered ones, or 0 if it is not printed as one.
func TriggerNumber(s *State, db *DB, o Option) int {
	s.use(db)
	return s.abilityNumber(&s.waitlist[o.N].scope)
}

// IsCopy reports whether an object was created as a copy, or is one by a copy effect (CR 707).
func IsCopy(s *State, db *DB, r Ref) bool {
	s.use(db)
	return s.known(r).status&madeAsCopy != 0 ||
		slices.ContainsFunc(s.effects, func(fx effect) bool {
			return fx.subject == r && s.node(fx.node).Op == def.OpBecomeCopy && s.node(fx.node) != s.db.Builtin.Over
		})
}

// HasAbilities reports whether an object has any ability, which the text of an instant or a sorcery is too (CR 113.3a),
// and so is what a card says about casting it (CR 113.2b).
func HasAbilities(s *State, db *DB, r Ref) bool {
	s.use(db)
	return s.hasAbilities(r)
}

func (s *State) hasAbilities(r Ref) bool {
	c := *s.chars(r)
	if c.Keywords != 0 || len(s.abilitiesOf(r)) > 0 {
		return true
	}
	if row := s.d.rowAt(r.Slot()); row != nil && row.blank {
		return false
	}
	spell := s.db.ByID[c.Face].Spell
	return spell.Cond != nil || len(compile.ItemsOf(spell.Cost)) > 0 || c.Is(def.Instant|def.Sorcery) && len(compile.ItemsOf(spell.Body)) > 0
}

// ManaValue is an object's mana value, with its X while it is on the stack (CR 202.3e).
func ManaValue(s *State, db *DB, r Ref) int32 {
	s.use(db)
	return s.manaValue(r)
}
