package table

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/manaproof/manaproof/drivers/match"
	"github.com/manaproof/manaproof/drivers/mtgr"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/invariant"
)

// Table is one match and its seats.
type Table struct {
	Name string
	// Tokens claim the seats. Each holds 128 random bits or more.
	Tokens []string
	// Resumed is set if the table comes from a journal.
	Resumed bool

	options  *Options
	finished func()

	mu      sync.Mutex
	match   *match.Match
	journal *journal // nil if nothing is saved
	seats   [engine.MaxPlayers]seat
	started bool   // all seats have been claimed since the server started, so the clocks run
	filed   int    // the games whose end has been reported and saved
	halted  string // why the table takes no more commands
	failure error  // the first trouble for the host
}

type seat struct {
	visitor *visitor // nil while nobody is connected
	claimed bool
	told    moment
	events  []string // of the game in progress, for a client that comes back
	timed   moment
	clock   *time.Timer
}

// A moment is what a seat is being asked for.
type moment struct {
	game, request int // request is 0 while the seat has none
	over          bool
}

func (t *Table) now(p engine.Player) moment {
	g := t.match.Game()
	m := moment{game: g.Number, over: g.Over()}
	if !m.over && t.match.Awaits(p) {
		m.request = g.Request(p)
	}
	return m
}

// locked runs do with the table to itself. A panic halts this table alone, and leaves the game's log.
func (t *Table) locked(do func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := invariant.Guard(func() error { do(); return nil }); err != nil {
		t.fail(err)
		t.halt("the server has failed at this table")
		_ = invariant.Guard(func() error { t.saveLog(t.match.Game(), true); return nil })
	}
}

// Log is the whole of the game in progress or last played. It is for the host, not for a seat.
func (t *Table) Log() (log *gamelog.Log) {
	t.locked(func() { log = t.match.Game().Log() })
	return log
}

func (t *Table) report(format string, args ...any) {
	if t.options.Report != nil {
		t.options.Report(t.Name + ": " + fmt.Sprintf(format, args...))
	}
}

// fail reports trouble, and keeps it for Server.Err.
func (t *Table) fail(err error) {
	t.report("%v", err)
	t.failure = cmp.Or(t.failure, fmt.Errorf("table %s: %w", t.Name, err))
}

func (t *Table) join(v *visitor) {
	if t.halted != "" {
		v.dismiss(t.halted)
		return
	}
	s := &t.seats[v.seat]
	if s.visitor != nil {
		s.visitor.dismiss("another connection has claimed this seat")
	}
	s.visitor, s.claimed = v, true
	t.tell(v.seat, true)
	t.setClocks()
}

func (t *Table) leave(v *visitor) {
	if s := &t.seats[v.seat]; s.visitor == v {
		s.visitor = nil
	}
	t.finishIfDone()
}

func (t *Table) finishIfDone() {
	if t.match.Over() && !slices.ContainsFunc(t.seats[:], func(s seat) bool { return s.visitor != nil }) {
		t.finished()
	}
}

func (t *Table) halt(why string) {
	t.halted = why
	for p := range t.seats {
		if s := &t.seats[p]; s.visitor != nil {
			s.visitor.dismiss(why)
			s.visitor = nil
		}
	}
	t.setClocks()
	t.finished()
}

func (t *Table) close() {
	if g := t.match.Game(); t.halted == "" && !g.Over() {
		t.saveLog(g, false)
	}
	t.halt("the server has stopped")
}

// changed saves what has been done. Only then does it acknowledge the command of v, if there is one, and tell the seats.
func (t *Table) changed(v *visitor, done string) {
	if t.journal != nil {
		if err := t.journal.append(t.match.Steps(t.journal.steps)); err != nil {
			t.fail(err)
			t.halt("the server can't save this table")
			return
		}
	}
	t.file()
	if v != nil {
		v.send(protocol.Line(protocol.KindOK, done))
	}
	for p := range t.match.Seats() {
		t.tell(p, false)
	}
	t.setClocks()
	t.finishIfDone()
}

// file reports each game that has ended, and saves its log and the records so far.
func (t *Table) file() {
	before := t.filed
	for ; t.filed < len(t.match.Games) && t.match.Games[t.filed].Over(); t.filed++ {
		g := t.match.Games[t.filed]
		t.report("game %d: %s (%s)", g.Number, g.Outcome().Phrase(), g.Reason())
		t.saveLog(g, g.Reason() == mtgr.Fault)
	}
	if t.filed == before {
		return
	}
	for p := range t.match.Seats() {
		if t.options.Save == "" {
			break
		}
		path := filepath.Join(t.options.Save, t.Name+"."+gamelog.Seat(p)+".mtgr")
		if err := mtgr.File.Private().WriteFile(path, []byte(t.match.Record(p).String())); err != nil {
			t.fail(err)
		}
	}
	if outcome, over := t.match.Outcome(); over {
		t.report("match: %s, %s", outcome.Phrase(), t.match.Score())
	}
}

func (t *Table) logPath(g *match.Game) string {
	return filepath.Join(cmp.Or(t.options.Save, t.options.Faults), fmt.Sprintf("%s.game-%d.log", t.Name, g.Number))
}

// saveLog writes for the host alone, since even a finished game shows the decks of the next.
func (t *Table) saveLog(g *match.Game, faulty bool) {
	if t.options.Save == "" && !faulty {
		return
	}
	path := t.logPath(g)
	if err := gamelog.File.Private().WriteFile(path, g.LogText()); err != nil {
		t.fail(err)
	} else if faulty {
		t.report("the game's log is %s", path)
	}
}

// tell sends a seat what is new to it, or with all set everything. All of it is made from that seat's view and events.
func (t *Table) tell(p engine.Player, all bool) {
	s, g, now := &t.seats[p], t.match.Game(), t.now(p)
	if s.visitor == nil {
		return
	}
	standing := protocol.Standing{Table: t.Name, Seat: p, Players: len(t.Tokens), BestOf: t.match.BestOf, Game: g.Number, Wins: t.match.Score().Wins}
	fresh, newGame := g.Events(p), now.game != s.told.game
	if len(fresh) == 0 && now == s.told && !all {
		return
	}
	if s.told = now; newGame {
		s.events = nil
	}
	s.events = append(s.events, fresh...)
	var b strings.Builder
	if all {
		b.WriteString(standing.SeatLine())
	}
	if all || newGame {
		b.WriteString(standing.GameLine() + protocol.DeckLine(t.match.Deck(p)))
		fresh = s.events
	}
	b.WriteString(protocol.Events(fresh))
	if g.Stop != nil {
		b.WriteString(protocol.Events([]string{"the game was ended from outside the rules: " + string(g.Stop.Reason)}))
	}
	view := g.View(p)
	b.WriteString(protocol.State(view) + protocol.Prompt(now.request, view))
	if outcome, over := t.match.Outcome(); over {
		standing.Outcome = string(outcome)
		b.WriteString(standing.MatchLine())
	} else if now.over && t.match.Awaits(p) {
		b.WriteString(standing.SideboardLine())
	}
	s.visitor.send(b.String())
}
