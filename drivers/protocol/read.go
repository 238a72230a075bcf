package protocol

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// Limits on what a Reader takes.
const (
	MaxLine  = 1 << 20 // bytes
	MaxLines = 1 << 17 // in one message
)

// Message is one message, of one line or several.
type Message struct {
	Kind string // its first word
	Text string // the rest of its first line

	Request *Request           // for KindRequest
	View    *engine.PlayerView // for KindState; without its Request, and of its Result with only the Losses of three or more players
	Result  engine.Result      // for KindEnd; without its Losses
}

// Request is a Request as a client sees it. Of the object behind a Handle, here and among an object's targets and
// other relations, the wire has only the Name and the ID: its Kind is engine.KindCard, and its Player engine.NoPlayer.
type Request struct {
	Number  int
	Decider engine.Player
	engine.RequestView
}

// Reader reads messages. It passes on kinds that it doesn't know, and skips keys that it doesn't know.
type Reader struct{ lines *bufio.Scanner }

// NewReader reads from r.
func NewReader(r io.Reader) *Reader {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, MaxLine)
	return &Reader{lines}
}

func (r *Reader) line() (kind, rest string, err error) {
	for r.lines.Scan() {
		if kind, rest, _ = strings.Cut(strings.TrimSpace(r.lines.Text()), " "); kind != "" {
			return kind, rest, nil
		}
	}
	if err = r.lines.Err(); err == nil {
		err = io.EOF
	}
	return "", "", err
}

// Next returns the next message, or io.EOF after the last.
func (r *Reader) Next() (m Message, err error) {
	if m.Kind, m.Text, err = r.line(); err != nil {
		return m, err
	}
	f := &fields{rest: m.Text}
	switch m.Kind {
	case KindEnd:
		m.Result = f.result()
	case KindRequest:
		m.Request = f.request()
		err = r.body(endRequest, func(kind string, f *fields) {
			if kind == optionWord {
				m.Request.Options = append(m.Request.Options, f.option(m.Request))
			}
		})
	case KindState:
		m.View = f.state()
		err = r.body(endState, func(kind string, f *fields) {
			switch kind {
			case playerWord:
				f.seatView(m.View)
			case commanderWord:
				f.commander(m.View)
			case objectWord:
				f.object(m.View)
			case phasedWord:
				var apart engine.PlayerView
				f.object(&apart)
				m.View.PhasedOut = append(m.View.PhasedOut, apart.Battlefield...)
			}
		})
	}
	if f.err != nil {
		err = fmt.Errorf("a bad %s line: %w", m.Kind, f.err)
	}
	return m, err
}

func (r *Reader) body(last string, read func(kind string, f *fields)) error {
	for range MaxLines {
		kind, rest, err := r.line()
		if errors.Is(err, io.EOF) {
			return fmt.Errorf("%s is missing: %w", last, io.ErrUnexpectedEOF)
		} else if err != nil || kind == last {
			return err
		}
		f := &fields{rest: rest}
		if read(kind, f); f.err != nil {
			return fmt.Errorf("a bad %s line: %w", kind, f.err)
		}
	}
	return fmt.Errorf("no %s in %d lines", last, MaxLines)
}

func (f *fields) result() (r engine.Result) {
	if r.Winner = engine.NoPlayer; !f.skip(drawWord) {
		r.Winner = f.seat()
	}
	r.Ending = f.ending()
	return r
}

func (f *fields) ending() engine.Ending {
	return engine.Ending(f.oneOf(int(engine.ByCommanderDamage)+1, func(i int) string { return engine.Ending(i).String() }))
}

// seatIn reads a player, and gives the view seats up to theirs.
func (f *fields) seatIn(view *engine.PlayerView) engine.Player {
	p := f.seat()
	for len(view.Players) <= int(p) {
		view.Players = append(view.Players, engine.SeatView{})
	}
	return p
}

func (f *fields) commander(view *engine.PlayerView) {
	c := engine.CommanderView{Owner: f.seatIn(view), Name: f.text()}
	c.Damage = make([]int32, len(view.Players))
	for key := range f.keys {
		if p, err := gamelog.ParseSeatOf(strings.TrimPrefix(key, damageKey), len(c.Damage)); err == nil {
			c.Damage[p] = f.number()
		} else if key == "casts" {
			c.Casts = f.number()
		} else {
			f.word()
		}
	}
	view.Commanders = append(view.Commanders, c)
}

func (f *fields) request() *Request {
	r := &Request{Number: int(f.number()), Decider: f.seat()}
	r.Player, r.Reason = r.Decider, engine.Reason(f.oneOf(int(engine.ReasonLimit), func(i int) string { return engine.Reason(i).String() }))
	for key := range f.keys {
		switch key {
		case "min":
			r.Min = int(f.number())
		case "max":
			r.Max = int(f.number())
		case "for":
			r.Player = f.seat()
		case formNames[engine.Series]:
			r.Form, r.Piece = engine.Series, int(f.number())-1
		case formNames[engine.Shares]:
			r.Form, r.Piece = engine.Shares, int(f.number())-1
		case "source":
			r.Source = f.handle()
		case "subject":
			r.Subject = f.handle()
		case "total":
			r.Total = f.number()
		case "among":
			r.Among = append(r.Among, f.handle())
		default:
			f.word()
		}
	}
	return r
}

// option reads an option's kind and objects back from its text.
func (f *fields) option(r *Request) engine.OptionView {
	if index := int(f.number()); index != len(r.Options) {
		f.failf("option %d is out of turn", index)
	}
	o := engine.OptionView{Text: strings.TrimSpace(f.rest)}
	for first := true; f.more(); first = false {
		word := f.word()
		h, isHandle := parseHandle(word)
		if first {
			o.Kind = optionKind(word, isHandle, r.Reason)
		}
		if isHandle && o.Object.Kind == engine.KindNone {
			o.Object = h
		} else if isHandle {
			o.Other = h
		}
	}
	return o
}

// optionKind tells an option's kind from its first word. A kind of counter reads like a subtype, and is given as one.
func optionKind(word string, isHandle bool, reason engine.Reason) engine.OptionKind {
	for kind := engine.OptPass; kind <= engine.OptMulligan; kind++ {
		if word == kind.String() {
			return kind
		}
	}
	switch {
	case isHandle:
		return engine.OptObject
	case reason == engine.Color:
		return engine.OptColor
	case reason == engine.Type:
		return engine.OptSubtype
	case reason == engine.Name:
		return engine.OptName
	}
	return engine.OptNumber
}

func (f *fields) state() *engine.PlayerView {
	view := &engine.PlayerView{Players: make([]engine.SeatView, gamelog.LeastPlayers), Waiting: engine.NoPlayer}
	view.Viewer = f.seatIn(view)
	for key := range f.keys {
		switch key {
		case "turn":
			view.Turn = f.number()
		case "active":
			view.Active = f.seatIn(view)
		case "step":
			view.Step = def.Step(f.oneOf(len(def.StepNames), func(i int) string { return def.StepNames[i] }))
		case "daytime":
			view.Daytime, _ = def.DaytimeNamed(f.word())
		case "waiting":
			view.Waiting = f.seatIn(view)
		case "variant":
			view.Commander = f.word() == commander
		default:
			f.word()
		}
	}
	return view
}

func (f *fields) seatView(view *engine.PlayerView) {
	p := f.seatIn(view)
	seat := &view.Players[p]
	numbers := map[string]*int32{"life": &seat.Life, "lands-played": &seat.LandsPlayed}
	for t := range seat.Pool {
		numbers["mana-"+def.ManaType(t).String()] = &seat.Pool[t]
	}
	sizes := map[string]*int{"library": &seat.LibrarySize, "hand": &seat.HandSize, "sideboard": &seat.SideboardSize}
	for key := range f.keys {
		switch {
		case numbers[key] != nil:
			*numbers[key] = f.number()
		case sizes[key] != nil:
			*sizes[key] = int(f.number())
		case key == "lost":
			view.Result.Losses[p] = f.ending()
		case key == "counters":
			seat.Counters = append(seat.Counters, f.counters())
		case key == "designation":
			seat.Designations = f.designation(seat.Designations)
		default:
			f.word()
		}
	}
}

// designation adds one to a list, unless it is of a kind that this build doesn't know.
func (f *fields) designation(list []engine.Designation) []engine.Designation {
	if d, ok := engine.ParseDesignation(f.text()); ok {
		return append(list, d)
	}
	return list
}

func (f *fields) object(view *engine.PlayerView) {
	zone := def.Library + def.Zone(f.oneOf(len(def.ZoneNames)-1, func(i int) string { return def.ZoneNames[i+1] }))
	o := engine.ObjectView{Owner: f.seatIn(view), Handle: f.handle()}
	o.Player = o.Owner
	for key := range f.keys {
		f.property(&o, key)
	}
	if int(o.Owner) >= len(view.Players) {
		f.failf("the game has no seat %s", gamelog.Seat(o.Owner))
		return
	}
	list := objectsIn(view, zone, o.Owner)
	*list = append(*list, o)
}

func (f *fields) property(o *engine.ObjectView, key string) {
	switch key {
	case "kind":
		o.Kind = engine.ObjectKind(f.oneOf(len(kindNames), func(i int) string { return kindNames[i] }))
	case "owner":
		o.Owner = f.seat()
	case "cost":
		o.ManaCost = f.word()
	case "size", "printed-size":
		power, toughness, _ := strings.Cut(f.word(), "/")
		o.Creature, o.Power, o.Toughness = key == "size", f.toNumber(power), f.toNumber(toughness)
	case "types":
		o.Types = strings.Split(f.text(), ", ")
	case "colors":
		o.Colors = strings.Split(f.text(), ", ")
	case "keywords":
		o.Keywords = strings.Split(f.text(), ", ")
	case "is":
		word := f.word()
		for _, s := range statuses(o) {
			*s.is = *s.is || s.name == word
		}
	case "damage":
		o.Damage = f.number()
	case "counters":
		o.Counters = append(o.Counters, f.counters())
	case "designation":
		o.Designations = f.designation(o.Designations)
	case "x":
		o.X = f.number()
	case "attached-to":
		o.AttachedTo = f.handle()
	case "protector":
		o.Protector = f.handle()
	case "defender":
		o.Defender = f.handle()
	case "blocking":
		o.Blocking = append(o.Blocking, f.handle())
	case "target":
		o.Targets = append(o.Targets, f.handle())
	default:
		f.word()
	}
}
