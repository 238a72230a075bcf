package compile

import (
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

// builtins are nodes for the lasting effects that the engine makes without a card's spelling them out.
// Each effect's amounts say what it does.
type builtins struct {
	Unmanifest            *Node // the special action that turns a manifested permanent face up (CR 701.40b)
	Size, Colors, Control *Node
	Copy                  *Node                   // makes a token a copy of another face than its own
	Over, Under           *Node                   // give a merged permanent the face that is on top, and the abilities of one below
	Bestow                *Node                   // the types of a spell that is cast bestowed
	ChooseProtector       *Node                   // a block in which you choose who protects this Siege
	Exert                 *Node                   // a lasting effect, by which this permanent stays tapped in your next untap step
	Shuffle               *Node                   // a block in which you shuffle
	KeywordCounters       map[def.Counter]*Node   // the change that each kind of keyword counter makes (CR 122.1b)
	CounterRules          map[def.Counter][]*Node // the replacement effects that some kinds of counter create
	Designated            [def.DesignationLimit]inherent
	Radiation             []Held // CR 728.1
	Dungeons              []FaceID
}

func (db *DB) addBuiltins() {
	for _, name := range def.BasicLandNames {
		db.subtype(name)
	}
	for _, name := range append(strings.Fields(CommonCounters), "+1/+1", "-1/-1", "loyalty", "energy", "poison") {
		db.counter(name)
	}
	c := compiler{db: db}
	c.fill(db.register(&Face{}), &def.Face{})
	_ = db.add(&def.Card{Faces: []def.Face{{Name: "Filler", Types: def.Sorcery}}}) // it has nothing that could fail
	c.fill(db.register(&Face{}), &def.Face{Types: def.Creature, Power: def.Stat{Value: 2}, Toughness: def.Stat{Value: 2}})
	c.face = db.register(&Face{Nodes: []*Node{nil}})
	unmanifest := c.addFaceDown()
	for color := range def.Colorless {
		mana := &def.Node{Op: def.OpMana, Mana: def.ManaCost{Exists: true}}
		mana.Mana.Pips[color] = 1
		db.landMana[color].Node = c.compile(activated(def.New(def.OpCostTap), def.New(def.OpAddMana, def.New(def.OpYou), mana)))
	}
	db.Builtin = builtins{
		Unmanifest: unmanifest,
		Size:       c.compile(def.New(def.OpBasePT, number(0), number(0))),
		Colors:     c.compile(def.New(def.OpKeepColor)),
		Shuffle:    c.compile(listNode(def.New(def.OpShuffle, def.New(def.OpYou)))),
		Control:    c.compile(def.New(def.OpControl, def.New(def.OpYou))),
	}
	db.addLayoutBuiltins(&c)
	this := def.New(def.OpThis)
	db.Builtin.Exert = c.compile(def.New(def.OpLasting, def.New(def.OpDuringNext, &def.Node{Op: def.OpSteps, N: 1 << def.StepUntap}, def.New(def.OpYou)),
		def.New(def.OpCant, def.New(def.OpBecomesUntapped, this).Flagged(def.FlagInUntapStep))))
	spend := func(name string) *def.Node {
		return listNode(def.New(def.OpRemoveCounters, this, number(1), &def.Node{Op: def.OpCounter, Text: name}))
	}
	db.Builtin.CounterRules = map[def.Counter][]*Node{
		db.counter("shield"): { // CR 122.1c
			c.compile(def.New(def.OpInstead, def.New(def.OpDestroyed, this).Flagged(def.FlagByEffect)).With(def.RoleBody, spend("shield"))),
			c.compile(def.New(def.OpPrevent, def.New(def.OpDealt, this)).With(def.RoleBody, spend("shield")).Flagged(def.FlagOneOrMore))},
		db.counter("stun"):     {c.compile(def.New(def.OpInstead, def.New(def.OpBecomesUntapped, this)).With(def.RoleBody, spend("stun")))}, // CR 122.1d
		db.counter("finality"): {c.compile(def.New(def.OpReroute, def.New(def.OpDies, this), zoneWord(def.Exile)))},                         // CR 122.1h
	}
	c.addRules()
	db.counter("hone") // CR 122.1j
	db.Builtin.KeywordCounters = map[def.Counter]*Node{}
	for _, keyword := range [...]def.Keywords{def.Flying, def.FirstStrike, def.DoubleStrike, def.Deathtouch, def.Haste, def.Hexproof,
		def.Indestructible, def.Lifelink, def.Menace, def.Reach, def.Shadow, def.Trample, def.Vigilance} {
		kind := db.counter(strings.ReplaceAll(keyword.Words()[0], " ", "-"))
		db.Builtin.KeywordCounters[kind] = c.compile(def.New(def.OpGain, &def.Node{Op: def.OpKeyword, Keyword: keyword}))
	}
	for _, name := range [...]string{"decayed", "exalted"} {
		if macro := def.MacroNamed(name, def.KindAbility); macro != def.OpInvalid {
			db.Builtin.KeywordCounters[db.counter(name)] = c.compile(def.New(def.OpGain, def.New(macro)))
		}
	}
	db.Builtin.Bestow = c.compile(def.New(def.OpSetTypes, listNode(&def.Node{Op: def.OpType, N: int32(def.Enchantment)}, &def.Node{Op: def.OpSubtype, Text: "Aura"})))
}

func variable(name string) *def.Node { return &def.Node{Op: def.OpVar, Text: name} }

func number(n int32) *def.Node { return &def.Node{Op: def.OpNumber, N: n} }

func zoneWord(z def.Zone) *def.Node { return &def.Node{Op: def.OpZone, N: int32(z)} }

func listNode(ns ...*def.Node) *def.Node { return def.New(def.OpList, ns...) }

func allOf(ns ...*def.Node) *def.Node { return def.New(def.OpAnd, ns...) }

func activated(cost *def.Node, body ...*def.Node) *def.Node {
	return def.New(def.OpActivated, cost).With(def.RoleBody, listNode(body...))
}

// addFaceDown adds what the rules supply for disguised, cloaked and manifested objects.
func (c *compiler) addFaceDown() (unmanifest *Node) {
	warded := def.Face{Types: def.Creature, Power: def.Stat{Value: 2}, Toughness: def.Stat{Value: 2}}
	if ward := def.MacroNamed("ward", def.KindAbility); ward != def.OpInvalid { // no card can be read without the macros
		warded.Abilities = []*def.Node{def.New(ward, &def.Node{Op: def.OpMana, Mana: def.ManaCost{Exists: true, Generic: 2}})}
	}
	(&compiler{db: c.db}).fill(c.db.register(&Face{}), &warded)
	this := def.New(def.OpThis)
	return c.compile(def.New(def.OpSpecialAction, def.New(def.OpYou), def.New(def.OpCostManaOf, this).Flagged(def.FlagFaceDown)).
		With(def.RoleBody, def.New(def.OpTurnFaceUp, this)).Flagged(def.FlagFaceDown))
}
