package protocol

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// The words with which a message starts.
const (
	KindVersion = "VERSION"
	KindRequest = "REQ"
	KindState   = "STATE"
	KindEvent   = "EVENT"
	KindEnd     = "END"
	KindError   = "ERR"
	KindOK      = "OK"
	KindInfo    = "INFO"
	KindLog     = "LOG"
)

// The words of the lines within a message.
const (
	optionWord    = "OPT"
	playerWord    = "PLAYER"
	objectWord    = "OBJ"
	commanderWord = "COMMANDER"
	endRequest    = "ENDREQ"
	endState      = "ENDSTATE"
	endLog        = "ENDLOG"
	damageKey     = "damage-to-"
	drawWord      = "draw"
)

var (
	formNames = [...]string{engine.Set: "set", engine.Series: "series", engine.Shares: "shares"}
	kindNames = [...]string{engine.KindCard: "card", engine.KindToken: "token", engine.KindSpellCopy: "copy", engine.KindAbility: "ability", engine.KindEmblem: "emblem"}
)

// Line is a message of one line. Whatever the text holds, it can't start another line or drive a terminal.
func Line(kind, text string) string {
	return strings.TrimSpace(kind+" "+strings.Join(strings.Fields(diag.Printable(text)), " ")) + "\n"
}

// Error is the answer to a bad line.
func Error(err error) string { return Line(KindError, err.Error()) }

// Events is a message for each line of Session.Events.
func Events(lines []string) string {
	var b strings.Builder
	for _, line := range lines {
		b.WriteString(Line(KindEvent, line))
	}
	return b.String()
}

// End tells how a game ended.
func End(r engine.Result) string {
	winner := drawWord
	if r.Winner != engine.NoPlayer {
		winner = gamelog.Seat(r.Winner)
	}
	return Line(KindEnd, winner+" "+hyphenated(r.Ending.String()))
}

func hyphenated(words string) string { return strings.ReplaceAll(words, " ", "-") }

// Prompt is what a view's player is to see next: the end of the game, their Request with this number, or nothing.
func Prompt(number int, view *engine.PlayerView) string {
	r := view.Request
	switch {
	case view.Result.Over():
		return End(view.Result)
	case r == nil:
		return ""
	}
	var w writer
	fmt.Fprintf(&w, "%s %d %s %s min %d max %d", KindRequest, number, gamelog.Seat(view.Viewer), r.Reason, r.Min, r.Max)
	w.add(r.Player != view.Viewer, "for", gamelog.Seat(r.Player))
	w.add(r.Form != engine.Set, formNames[r.Form], strconv.Itoa(r.Piece+1))
	w.handles("source", r.Source)
	w.handles("subject", r.Subject)
	w.number("total", r.Total)
	w.handles("among", r.Among...)
	for i, o := range r.Options {
		fmt.Fprintf(&w, "\n%s %d %s", optionWord, i, o.Text)
	}
	return w.String() + "\n" + endRequest + "\n"
}

// State is a whole view but for its Request.
func State(view *engine.PlayerView) string {
	const usualLine = 128
	var w writer
	lines := len(view.Battlefield) + len(view.Exile)
	for p := range view.Players {
		lines += 2 + len(view.Players[p].Hand) + len(view.Players[p].Graveyard)
	}
	w.Grow(usualLine * lines)
	fmt.Fprintf(&w, "%s %s turn %d active %s step %s", KindState, gamelog.Seat(view.Viewer), view.Turn, gamelog.Seat(view.Active), hyphenated(view.Step.String()))
	w.add(view.Waiting != engine.NoPlayer, "waiting", gamelog.Seat(view.Waiting))
	w.add(view.Commander, "variant", commander)
	w.add(view.Daytime != def.NeitherDayNorNight, "daytime", view.Daytime.String())
	for p := range engine.Player(len(view.Players)) {
		seat := &view.Players[p]
		fmt.Fprintf(&w, "\n%s %s life %d library %d hand %d", playerWord, gamelog.Seat(p), seat.Life, seat.LibrarySize, seat.HandSize)
		w.number("sideboard", int32(seat.SideboardSize))
		w.number("lands-played", seat.LandsPlayed)
		for t, n := range seat.Pool {
			w.number("mana-"+def.ManaType(t).String(), n)
		}
		w.counters(seat.Counters)
		w.designations(seat.Designations)
		loss := view.Result.Losses[p]
		w.add(loss != engine.NotEnded && len(view.Players) > gamelog.LeastPlayers, "lost", hyphenated(loss.String()))
	}
	for _, c := range view.Commanders {
		fmt.Fprintf(&w, "\n%s %s %q", commanderWord, gamelog.Seat(c.Owner), c.Name)
		w.number("casts", c.Casts)
		for p, damage := range c.Damage {
			w.number(damageKey+gamelog.Seat(engine.Player(p)), damage)
		}
	}
	for zone := def.Library; zone <= def.Entering; zone++ {
		for p := range engine.Player(len(view.Players)) {
			if p > 0 && zone >= def.Battlefield {
				break
			}
			objects := *objectsIn(view, zone, p)
			for i := range objects {
				w.object(objectWord, zone, &objects[i])
			}
		}
	}
	for _, o := range view.PhasedOut {
		w.object(phasedWord, def.Battlefield, &o)
	}
	w.WriteString("\n" + endState + "\n")
	return w.String()
}

// phasedWord starts the line of a permanent that is phased out.
const phasedWord = "PHASED-OUT"

// objectsIn is a view's list for a zone. The owner matters only where each player has their own.
func objectsIn(view *engine.PlayerView, zone def.Zone, owner engine.Player) *[]engine.ObjectView {
	seat := &view.Players[owner]
	return [...]*[]engine.ObjectView{def.Library: &seat.Library, def.Hand: &seat.Hand, def.Graveyard: &seat.Graveyard, def.Sideboard: &seat.Sideboard,
		def.Battlefield: &view.Battlefield, def.Stack: &view.Stack, def.Exile: &view.Exile, def.Command: &view.Command, def.Entering: &view.Entering}[zone]
}

// statuses is the flags of an object, in the order written.
func statuses(o *engine.ObjectView) [7]status {
	return [...]status{{"tapped", &o.Tapped}, {"summoning-sick", &o.SummoningSick}, {"face-down", &o.FaceDown}, {"attacking", &o.Attacking}, {"blocked", &o.Blocked},
		{commander, &o.Commander}, {"transformed", &o.Transformed}}
}

type status struct {
	name string
	is   *bool
}

// A writer appends keys, each with one value.
// A server writes every object for every seat after each choice, so objects are written without fmt.
type writer struct{ bytes.Buffer }

// spaced writes each word after a space.
func (w *writer) spaced(words ...string) {
	for _, word := range words {
		w.WriteByte(' ')
		w.WriteString(word)
	}
}

func (w *writer) add(when bool, key, value string) {
	if when {
		w.spaced(key, value)
	}
}

func (w *writer) number(key string, n int32) {
	if n != 0 {
		w.spaced(key, strconv.Itoa(int(n)))
	}
}

func (w *writer) handles(key string, list ...engine.Handle) {
	for _, h := range list {
		if h.Kind != engine.KindNone {
			w.spaced(key, h.String())
		}
	}
}

func (w *writer) words(key string, list []string) {
	if len(list) > 0 {
		w.spaced(key, "")
		w.Write(strconv.AppendQuote(w.AvailableBuffer(), strings.Join(list, ", ")))
	}
}

func (w *writer) counters(list []engine.NamedCount) {
	for _, c := range list {
		w.add(true, "counters", strconv.Quote(strconv.Itoa(int(c.N))+" "+c.Name))
	}
}

func (w *writer) designations(list []engine.Designation) {
	for _, d := range list {
		w.add(true, "designation", strconv.Quote(d.String()))
	}
}

func (w *writer) object(word string, zone def.Zone, o *engine.ObjectView) {
	w.WriteString("\n" + word)
	w.spaced(zone.String(), gamelog.Seat(o.Player), o.String())
	w.add(o.Kind != engine.KindCard, "kind", kindNames[o.Kind])
	w.add(o.Owner != o.Player, "owner", gamelog.Seat(o.Owner))
	w.add(o.ManaCost != "", "cost", o.ManaCost)
	size := strconv.Itoa(int(o.Power)) + "/" + strconv.Itoa(int(o.Toughness))
	w.add(o.Creature, "size", size)
	w.add(!o.Creature && (o.Power != 0 || o.Toughness != 0), "printed-size", size)
	w.words("types", o.Types)
	w.words("colors", o.Colors)
	w.words("keywords", o.Keywords)
	for _, s := range statuses(o) {
		w.add(*s.is, "is", s.name)
	}
	w.number("damage", o.Damage)
	w.counters(o.Counters)
	w.designations(o.Designations)
	w.number("x", o.X)
	w.handles("attached-to", o.AttachedTo)
	w.handles("defender", o.Defender)
	w.handles("protector", o.Protector)
	w.handles("blocking", o.Blocking...)
	w.handles("target", o.Targets...)
}
