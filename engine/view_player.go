package engine

import (
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

// ViewID names an object in a view. An object gets a new one in each zone and at each shuffle, so none can be followed.
type ViewID uint32

// PlayerView is all that one player may know of a game.
type PlayerView struct {
	Viewer      Player
	Turn        int32
	Step        def.Step
	Daytime     def.Daytime
	Active      Player
	Result      Result
	Players     []SeatView
	Commander   bool // it is a Commander game
	Commanders  []CommanderView
	Battlefield []ObjectView
	PhasedOut   []ObjectView // as they last were
	Entering    []ObjectView // permanents whose as-it-enters choices are being made
	Stack       []ObjectView // bottom first
	Exile       []ObjectView
	Command     []ObjectView
	Waiting     Player       // who decides the pending Request, or NoPlayer
	Request     *RequestView // if the viewer does
}

// SeatView is one player, as the viewer sees them. Of hidden zones it lists only the cards that the viewer can see.
type SeatView struct {
	Life, LandsPlayed                    int32
	Counters                             []NamedCount
	Designations                         []Designation
	Pool                                 def.Mana
	LibrarySize, HandSize, SideboardSize int
	Library                              []ObjectView // top first, or by name during a search
	Hand, Graveyard, Sideboard           []ObjectView
}

// NamedCount is a number of counters of one kind.
type NamedCount struct {
	Name string
	N    int32
}

// Handle is a player or an object in a view. Its zero value is neither.
type Handle struct {
	Kind   ObjectKind
	Player Player // the player, or the object's controller
	ID     ViewID
	Name   string // empty if the viewer may not know it
}

// ObjectView is an object, as the viewer sees it.
type ObjectView struct {
	Handle
	Owner            Player
	ManaCost         string
	Colors           []string
	Types            []string // supertypes, card types and subtypes
	Keywords         []string
	Creature         bool
	Power, Toughness int32
	Damage           int32
	Counters         []NamedCount
	Designations     []Designation
	Tapped           bool
	SummoningSick    bool
	Commander        bool
	FaceDown         bool
	Transformed      bool
	Protector        Handle
	Attacking        bool
	Blocked          bool
	Defender         Handle
	Blocking         []Handle
	AttachedTo       Handle
	Targets          []Handle
	X                int32
}

// RequestView is a Request with nothing hidden in it. A Choice indexes its options just the same.
type RequestView struct {
	Player          Player
	Reason          Reason
	Form            Form
	Min, Max, Piece int
	Total           int32
	Source, Subject Handle
	Among           []Handle
	Options         []OptionView
}

// OptionView is one option.
type OptionView struct {
	Kind          OptionKind
	Object, Other Handle
	Text          string // as Describe gives it, with #ID after each object
}

// seenBy is who may know what an object is (CR 400.2). Whoever controls a player sees what that player does (CR 723.4).
func (s *State) seenBy(o *object) PlayerSet {
	seen := o.shown
	switch hidden := o.status&faceDown != 0; {
	case o.zone == def.Library, hidden && o.zone == def.Exile:
	case o.zone == def.Nowhere && o.kind == KindCard && s.objects[o.ref.Slot()].zone == def.Exile: // it may have gone there face down
		return s.seenBy(&s.objects[o.ref.Slot()])
	case o.zone == def.Sideboard:
		return seen | o.owner.Set()
	case o.zone == def.Hand && s.staysRevealed(o.ref):
		return Everyone
	case o.zone == def.Hand:
		seen |= o.owner.Set()
	case hidden: // CR 708.5
		seen |= o.controller.Set()
	default:
		return Everyone
	}
	// A card that comes to the top of a library during a proposal can't be seen until that is over (CR 401.5).
	ref := o.ref
	veiled := o.zone == def.Library && ref != s.tops[o.owner] && slices.ContainsFunc(s.frames, func(f frame) bool { return f.kind == framePropose })
	for _, op := range [...]def.Op{def.OpMayLook, def.OpMayPlay} {
		for _, r := range s.rules(op) {
			if !veiled && s.opens(&r, ref) && s.inForce(&r) {
				seen |= s.playersOf(r.node.Who, &r.env)
			}
		}
	}
	for p := range s.seats {
		if seen.Has(p) {
			seen |= s.decider(p).Set()
		}
	}
	if seen&s.seated() == s.seated() {
		return Everyone
	}
	return seen
}

// seenByAll reports whether every player who is still in the game may know what an object is.
func (s *State) seenByAll(o *object) bool { return s.seenBy(o)&s.inGame == s.inGame }

// opens reports whether a permission to look at or play cards takes one in. It reaches a face-down
// card in exile only by naming it, since such a card has no qualities to go by (CR 406.3a).
func (s *State) opens(r *active, card Ref) bool {
	n, o := r.node.What, s.known(card)
	named := n.IsReference() || n.Lead != nil && n.Lead.IsReference()
	return (named || o.zone != def.Exile || o.status&faceDown == 0) && s.within(n, &r.env, card)
}

// CanSee reports whether a player may know what an object is.
func CanSee(s *State, db *DB, p Player, r Ref) bool {
	s.use(db)
	return s.seenBy(s.known(r)).Has(p)
}

// viewer builds one player's view.
type viewer struct {
	*State
	player Player
}

// View is the only way out for what a player may know.
func View(s *State, db *DB, p Player) *PlayerView {
	s.use(db)
	v := viewer{s, p}
	view := &PlayerView{Viewer: p, Turn: s.turn, Step: s.step, Active: s.active, Result: s.result, Waiting: NoPlayer,
		Players: make([]SeatView, s.seats), Commander: s.commanderGame, Commanders: v.commanderViews(),
		Battlefield: v.objects(def.Battlefield, 0), Entering: v.objects(def.Entering, 0), Stack: v.objects(def.Stack, 0),
		Exile: v.objects(def.Exile, 0), Command: v.objects(def.Command, 0)}
	view.Daytime = s.daytime
	for _, r := range s.PhasedOut() {
		view.PhasedOut = append(view.PhasedOut, v.object(r))
	}
	for seat := range s.seats {
		view.Players[seat] = SeatView{Life: s.players[seat].life, LandsPlayed: s.players[seat].landsPlayed, Counters: v.namedCounters(seat.Ref()), Pool: s.Pool(seat), Designations: s.Designations(seat.Ref()),
			LibrarySize: len(s.library(seat)), HandSize: len(s.hand(seat)), SideboardSize: len(*s.zone(def.Sideboard, seat)),
			Library: v.objects(def.Library, seat), Hand: v.objects(def.Hand, seat), Graveyard: v.objects(def.Graveyard, seat), Sideboard: v.objects(def.Sideboard, seat)}
		library := view.Players[seat].Library
		if slices.Reverse(library); s.question.Reason == Search {
			slices.SortStableFunc(library, func(a, b ObjectView) int { return strings.Compare(a.Name, b.Name) })
		}
	}
	if r := s.Pending(); r != nil {
		if view.Waiting = r.Decider; r.Decider == p {
			view.Request = v.requestView(r)
		}
	}
	return view
}

func (v viewer) objects(zone def.Zone, owner Player) []ObjectView {
	var list []ObjectView
	refs := *v.zone(zone, owner)
	for i, r := range refs {
		if zone.Public() || v.seenBy(v.live(r)).Has(v.player) {
			if list == nil && zone != def.Library { // there, the cards after one that is seen seldom are
				list = make([]ObjectView, 0, len(refs)-i)
			}
			list = append(list, v.object(r))
		}
	}
	return list
}

func (v viewer) handle(r Ref) Handle {
	m := v.mention(r)
	h := Handle{Kind: m.Kind, Player: m.Player, ID: m.ID}
	if m.SeenBy.Has(v.player) {
		h.Name = m.Name
	}
	return h
}

func (v viewer) handles(refs []Ref) []Handle {
	var list []Handle
	for _, r := range refs {
		list = append(list, v.handle(r))
	}
	return list
}

func (v viewer) namedCounters(r Ref) []NamedCount {
	var list []NamedCount
	for _, c := range v.AllCounters(r) {
		list = append(list, NamedCount{v.db.CounterName(c.Kind), c.N})
	}
	return list
}

func (v viewer) object(r Ref) ObjectView {
	o := v.inspect(r)
	view := ObjectView{Handle: v.handle(r), Owner: o.Owner, Damage: o.Damage, Counters: v.namedCounters(r), Designations: v.Designations(r), Tapped: o.Tapped, FaceDown: o.FaceDown,
		Attacking: o.Attacking, Blocked: o.Blocked, Defender: v.handle(o.Defender), AttachedTo: v.handle(o.AttachedTo), X: o.X, Commander: o.Commander}
	if o.FaceDown && o.Zone == def.Exile && view.Name == "" {
		return view
	}
	view.Colors, view.Types, view.Keywords = colorNames(o.Colors), v.db.TypeWords(&o.Characteristics), v.keywords(r)
	view.Creature, view.Power, view.Toughness, view.SummoningSick = o.Is(def.Creature), o.Power, o.Toughness, v.summoningSick(v.known(r))
	if view.Transformed = o.Transformed; o.Protector != 0 {
		view.Protector = v.handle(v.protector(r).Ref())
	}
	if !o.NoManaCost {
		view.ManaCost = v.db.ByID[o.Face].Cost.String()
	}
	if o.Blocking {
		view.Blocking = v.handles(v.opposing(r))
	}
	if item := v.item(r); item != nil {
		view.Targets = v.handles(v.targetsOf(item))
	}
	return view
}

func (v viewer) requestView(r *Request) *RequestView {
	view := &RequestView{Player: r.Player, Reason: r.Reason, Form: r.Form, Min: r.Min, Max: r.Max, Piece: r.Piece, Total: r.Total,
		Source: v.handle(r.Source), Subject: v.handle(r.Subject), Among: v.handles(r.Among)}
	for _, o := range r.Options {
		text := v.describe(o, func(r Ref) string { return v.handle(r).String() })
		view.Options = append(view.Options, OptionView{o.Kind, v.handle(o.Object), v.handle(o.Other), text})
	}
	return view
}

// String is P0 for a player, and "Name"#ID for an object.
func (h Handle) String() string {
	switch {
	case h.Kind == KindPlayer:
		return "P" + strconv.Itoa(int(h.Player))
	case h.Name == "":
		return "hidden#" + strconv.Itoa(int(h.ID))
	}
	return strconv.Quote(h.Name) + "#" + strconv.Itoa(int(h.ID))
}
