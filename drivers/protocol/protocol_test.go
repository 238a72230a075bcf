package protocol_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/probe"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func builtin() *gamelog.Env { return must(gamelog.NewEnv(cards.Builtin(), "")) }

func ExampleSession() {
	env, _ := gamelog.NewEnv(cards.Builtin(), "")
	deck, _ := env.OpenDeck("bolt")
	game, _ := protocol.NewSession(env, &engine.Setup{Decks: []engine.Deck{deck, deck}, Fixed: true}, engine.Settings{AutoMana: true})
	_ = game.Choose(0, 1, engine.Choice{0})
	fmt.Print(protocol.Prompt(game.Number(1), game.View(1)))
	// Output:
	// REQ 1 P1 mulligan-keep min 1 max 1
	// OPT 0 keep
	// OPT 1 mulligan
	// ENDREQ
}

func read(text string) protocol.Message {
	return must(protocol.NewReader(strings.NewReader(text)).Next())
}

// asOnTheWire leaves of a Handle what a mention of it carries.
func asOnTheWire(handles ...*engine.Handle) {
	for _, h := range handles {
		if h.Kind > engine.KindPlayer {
			h.Kind, h.Player = engine.KindCard, engine.NoPlayer
		}
	}
}

func eachOf(list []engine.Handle) (pointers []*engine.Handle) {
	for i := range list {
		pointers = append(pointers, &list[i])
	}
	return pointers
}

func readsBack(t *testing.T, number int, view *engine.PlayerView) *protocol.Request {
	t.Helper()
	request, state := read(protocol.Prompt(number, view)).Request, read(protocol.State(view)).View
	want := view.Request
	asOnTheWire(append(eachOf(want.Among), &want.Source, &want.Subject)...)
	for i := range want.Options {
		o := &want.Options[i]
		if asOnTheWire(&o.Object, &o.Other); o.Kind == engine.OptCounter {
			o.Kind = engine.OptSubtype
		}
	}
	if want.Form == engine.Set {
		want.Piece = 0
	}
	view.Request = nil
	for _, list := range [][]engine.ObjectView{view.Battlefield, view.Stack, view.Entering} {
		for i := range list {
			o := &list[i]
			asOnTheWire(slices.Concat(eachOf(o.Targets), eachOf(o.Blocking), []*engine.Handle{&o.Defender, &o.AttachedTo})...)
		}
	}
	if diff := cmp.Diff(*want, request.RequestView); diff != "" || protocol.State(view) != protocol.State(state) {
		t.Fatal(diff)
	}
	if number%50 == 0 {
		if diff := cmp.Diff(view.Players, state.Players); diff != "" {
			t.Fatal(diff)
		}
	}
	return request
}

func TestABotPlaysWholeGamesFromTheTextAlone(t *testing.T) {
	env := builtin()
	for number := 1; number <= 6; number++ {
		setup := must(env.Setup(must(probe.Sample(env, probe.Options{}, number))))
		game, player := must(protocol.NewSession(env, setup, engine.Settings{AutoMana: number%2 == 0})), engine.NewRandomPlayer(1)
		for seat := game.Waiting(); seat != engine.NoPlayer && game.Number(seat) < 300; seat = game.Waiting() {
			if other := game.View((1 - seat)); protocol.Prompt(1, other) != "" {
				t.Fatal("the other seat is told of the Request")
			}
			r := readsBack(t, game.Number(seat), game.View(seat))
			asked := &engine.Request{Question: engine.Question{Reason: r.Reason, Min: r.Min, Max: r.Max, Piece: r.Piece}}
			for _, o := range r.Options {
				asked.Options = append(asked.Options, engine.Option{Kind: o.Kind, Object: engine.Ref(o.Object.ID), Other: engine.Ref(o.Other.ID)})
			}
			if err := game.Choose(seat, r.Number, player.Choose(asked)); err != nil {
				t.Fatal(err)
			}
		}
		if result := game.Result(); result.Over() {
			if told := read(protocol.End(result)).Result; told.Winner != result.Winner || told.Ending != result.Ending {
				t.Error(told)
			}
		}
		if again := must(protocol.Resume(env, must(gamelog.Parse("a.log", game.Log().String())))); !cmp.Equal(again.View(0), game.View(0)) {
			t.Errorf("game %d resumes otherwise", number)
		}
	}
}

func TestEventsHideTheOthersCards(t *testing.T) {
	env := builtin()
	game := must(protocol.NewSession(env, &engine.Setup{Decks: []engine.Deck{must(env.OpenDeck("bolt")), must(env.OpenDeck("white-blue"))}, Fixed: true}, engine.Settings{AutoMana: true}))
	own, other := strings.Join(game.Events(0), "\n"), strings.Join(game.Events(1), "\n")
	if !strings.Contains(own, "Lightning Bolt") || strings.Contains(other+protocol.State(game.View(1)), "Lightning Bolt") || len(game.Events(0)) > 0 {
		t.Errorf("%s\n\n%s", own, other)
	}
	if err := game.Choose(1, 1, engine.Choice{0}); err == nil {
		t.Error("one seat answers for the other")
	}
}

func TestABadLineChangesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	c := protocol.Console{Env: builtin()}
	snapshot := func() string {
		var all string
		for _, line := range []string{"request", "state P0", "state P1", "log"} {
			reply, _ := c.Do(line)
			all += reply
		}
		return all
	}
	c.Do("newgame 1 bolt")
	c.Do("CHOOSE\u00a01  0")
	before := snapshot()
	for _, line := range []string{"choose 1 0", "choose 2", "choose 2 2", "choose 2 -1", "choose 2 0 1", "choose two", "choose", "series 2 0", "state P2",
		"newgame x bolt", "newgame 1 missing.deck", "newgame 1 manual-mana", "load missing.log", "save .", `save "a`, "concede", "quit now", "nonsense\x1b[2J"} {
		reply, going := c.Do(line)
		if !going || !strings.HasPrefix(reply, "ERR ") || strings.Count(reply, "\n") != 1 || strings.Contains(reply, "\x1b") || snapshot() != before {
			t.Errorf("%q gives %q", line, reply)
		}
	}
}

func TestASeriesIsGivenWholeOrNotAtAll(t *testing.T) {
	env := builtin()
	deck := engine.Deck{Main: slices.Repeat([]engine.FaceID{func() engine.FaceID { f, _ := env.DB.Lookup("Ornithopter"); return f }()}, 20)}
	game := must(protocol.NewSession(env, &engine.Setup{Decks: []engine.Deck{deck, deck}, Fixed: true}, engine.Settings{AutoMana: true}))
	for {
		r := game.View(game.Waiting()).Request
		if r.Reason == engine.Attackers {
			break
		}
		pick := max(slices.IndexFunc(r.Options, func(o engine.OptionView) bool { return o.Kind == engine.OptCast }), 0)
		if err := game.Choose(engine.NoPlayer, game.Number(engine.NoPlayer), engine.Choice{pick}); err != nil {
			t.Fatal(err)
		}
	}
	number, before := game.Number(0), game.Log().String()
	if err := game.ChooseSeries(0, number, []int{1, 2, 1}); err == nil || game.Log().String() != before {
		t.Fatal("one creature attacks twice")
	}
	if err := game.ChooseSeries(0, number, []int{3, 1}); err != nil {
		t.Fatal(err)
	}
	if state := protocol.State(game.View(1)); strings.Count(state, "is attacking") != 2 || game.View(1).Request.Reason != engine.Blockers {
		t.Error(state)
	}
	must(protocol.Resume(env, game.Log()))
}

func TestALongLineIsRefusedAndTheNextIsRead(t *testing.T) {
	var out strings.Builder
	c := protocol.Console{Env: builtin()}
	err := c.Serve(t.Context(), strings.NewReader("\ufeffevents on\r\n"+strings.Repeat("x", 3*protocol.MaxCommand)+"\n\nnewgame 1 bolt"), &out)
	if err != nil || strings.Count(out.String(), "ERR") != 1 || !strings.HasSuffix(out.String(), "ENDREQ\n") {
		t.Error(err, out.String())
	}
}

func TestServeEndsWithItsContext(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	in, silent := io.Pipe()
	defer silent.Close() //nolint:errcheck // it can't fail
	if err := (&protocol.Console{Env: builtin()}).Serve(ctx, in, io.Discard); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestTheManualListsEveryCommand(t *testing.T) {
	manual := string(must(os.ReadFile("../../docs/protocol.md")))
	help, _ := (&protocol.Console{}).Do("help")
	for line := range strings.Lines(help) {
		if usage, _, ok := strings.Cut(strings.TrimPrefix(line, "INFO "), ":"); ok && usage != "shipped decks" && !strings.Contains(manual, "`"+strings.ReplaceAll(usage, "|", `\|`)+"`") {
			t.Errorf("it lacks %q", usage)
		}
	}
}

func FuzzReader(f *testing.F) {
	f.Add("REQ 1 P0 divide min 1 max 1 shares 1 subject \"A b\"#3 total 2 among P1\nOPT 0 1\nENDREQ\nEND draw all-losing\n")
	f.Add("STATE P0 turn 1\nPLAYER P1 life 3 counters \"2 energy\"\nOBJ hand P0 hidden#1 size 1/1 is tapped kind token\nENDSTATE\n")
	f.Add("SEAT t1 P0 best-of 3\nGAME 2 wins 1 0\nMATCH draw wins 1 1\nDECK main 4 \"A b\" sideboard 1 \"C\"\nRECORD \"a\\tb\"\n")
	f.Fuzz(func(t *testing.T, content string) {
		r := protocol.NewReader(strings.NewReader(content))
		for m, err := r.Next(); err == nil; m, err = r.Next() {
			if m.Kind == "" {
				t.Fatal("a message has no kind")
			}
			_ = new(protocol.Standing).Read(m) // these two must only not panic
			_, _ = m.RecordLine()
			if d, err := m.Deck(); err == nil && deck.Count(d.Main)+deck.Count(d.Sideboard) > deck.MaxCards {
				t.Fatalf("accepted %q", m.Text)
			}
		}
	})
}
