package table

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/drivers/bot"
	"github.com/manaproof/manaproof/drivers/match"
	"github.com/manaproof/manaproof/drivers/mtgr"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/testkit"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/transcribe"
)

var env = sync.OnceValue(func() *gamelog.Env { return testkit.Must(gamelog.NewEnv(cards.Builtin(), "test")) })

func config(seed, bestOf int, first, second string) match.Config {
	return match.Config{Seed: uint64(seed), BestOf: bestOf, Decks: []*deck.Deck{testkit.Must(decks.Open(first)), testkit.Must(decks.Open(second))}}
}

// host serves so many tables on a free loopback port, until the test ends.
func host(t testing.TB, options Options, tables, bestOf int, first, second string) ([]*Table, Dialer) {
	server := testkit.Must(NewServer(env(), options))
	for i := range tables {
		testkit.Must(server.Open(strconv.Itoa(i), config(i, bestOf, first, second)))
	}
	listener := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))
	var serving sync.WaitGroup
	serving.Go(func() { server.Serve(t.Context(), listener) })
	t.Cleanup(serving.Wait)
	return server.Tables(), TCP(listener.Addr().String())
}

func client(dial Dialer, t *Table, seat engine.Player) *Client {
	return &Client{Dial: dial, Table: t.Name, Token: t.Tokens[seat], Patience: 10 * time.Second}
}

// await reads up to a message of one of these kinds.
func await(t *testing.T, c *Client, kinds ...string) protocol.Message {
	t.Helper()
	for {
		if m, err := c.Next(t.Context()); err != nil {
			t.Fatal(err)
		} else if slices.Contains(kinds, m.Kind) {
			return m
		}
	}
}

// playAll plays every table at random, once all their seats are taken, and returns the number of Requests.
func playAll(ctx context.Context, dial Dialer, tables ...*Table) (int64, error) {
	var requests atomic.Int64
	var clients []*Client
	for _, t := range tables {
		clients = append(clients, client(dial, t, 0), client(dial, t, 1))
	}
	group, ctx := errgroup.WithContext(ctx)
	for _, c := range clients {
		if _, err := c.Next(ctx); err != nil {
			return 0, err
		}
	}
	for i, c := range clients {
		group.Go(func() error {
			defer c.Close()
			return c.Drive(ctx, bot.NewRandom(uint64(i)), protocol.Swap{}, func(m protocol.Message) {
				if m.Kind == protocol.KindRequest {
					requests.Add(1)
				}
			})
		})
	}
	err := group.Wait()
	return requests.Load(), err
}

func Example() {
	server := testkit.Must(NewServer(env(), Options{Report: func(line string) { fmt.Println(line) }}))
	defer server.Close()
	c := client(server.Dial, testkit.Must(server.Open("main", config(1, 1, "bolt", "bolt"))), 1)
	defer c.Close()
	testkit.Must(c.Next(context.Background()))
	c.Send("concede\n")
	for c.Outcome == "" {
		testkit.Must(c.Next(context.Background()))
	}
	// Output:
	// main: game 1: P0 wins (concession)
	// main: match: P0 wins, 1-0
}

func TestTwoHundredTablesPlayAtOnce(t *testing.T) {
	tables, dial := host(t, Options{}, 200, 1, "bolt", "bolt")
	testkit.Must(playAll(t.Context(), dial, tables...))
	for _, table := range tables {
		table.locked(func() {
			if g := table.match.Game(); !g.Over() || g.Stop != nil {
				t.Errorf("table %s: %s", table.Name, g.Reason())
			}
		})
	}
}

func TestOnlyATokenClaimsASeat(t *testing.T) {
	tables, dial := host(t, Options{}, 2, 1, "bolt", "bolt")
	for _, claim := range [][2]string{{"0", tables[1].Tokens[0]}, {"0", "x"}, {"../0", tables[0].Tokens[0]}, {"0", `""`}} {
		c := &Client{Dial: dial, Table: claim[0], Token: claim[1]}
		if _, err := c.Next(t.Context()); !errors.Is(err, ErrDismissed) || !strings.Contains(err.Error(), errNoSeat.Error()) {
			t.Errorf("%v: %v", claim, err)
		}
	}
	first, second := client(dial, tables[0], 0), client(dial, tables[0], 0)
	await(t, first, protocol.KindState)
	await(t, second, protocol.KindState)
	if err := first.Drive(t.Context(), bot.NewRandom(1), protocol.Swap{}, nil); !errors.Is(err, ErrDismissed) {
		t.Errorf("the replaced client gets %v", err)
	}
}

func TestBadLinesChangeNothing(t *testing.T) {
	tables, dial := host(t, Options{}, 1, 3, "bolt", "bolt")
	path := filepath.Join(t.TempDir(), "stolen")
	for seat := range engine.Player(2) {
		c := client(dial, tables[0], seat)
		await(t, c, protocol.KindState)
		for _, line := range []string{"log", "save " + path, "load " + path, "newgame 1 bolt", "state P1", "concede P1", "pick", "pick 9 0", "pick 1 -1",
			"pick 1 0 0", "pick 1 99999999999999999999", "sideboard", "join 0 " + tables[0].Tokens[(1-seat)], `"`, "\x00\xff\x1b[2J", strings.Repeat("x", 1<<20)} {
			c.Send(line + "\n")
			if m := await(t, c, protocol.KindError, protocol.KindOK, protocol.KindState); m.Kind != protocol.KindError {
				t.Errorf("%.20q gets %s", line, m.Kind)
			}
		}
		// A line that a broken connection has cut short is no answer.
		conn := testkit.Must(dial(t.Context())).(*net.TCPConn)
		fmt.Fprint(conn, protocol.Join("0", tables[0].Tokens[seat]), "pick 1 1")
		_ = conn.CloseWrite()
		testkit.Must(io.ReadAll(conn))
	}
	if _, err := os.Stat(path); err == nil || len(tables[0].Log().Actions) > 0 {
		t.Error("a bad line has done something")
	}
}

func TestAClientThatStopsReadingIsDroppedAndHurtsNobody(t *testing.T) {
	tables, dial := host(t, Options{}, 2, 1, "bolt", "bolt")
	deaf := testkit.Must(dial(t.Context()))
	defer func() { _ = deaf.Close() }()
	fmt.Fprint(deaf, protocol.Join("0", tables[0].Tokens[0]))
	var flooding sync.WaitGroup
	flooding.Go(func() {
		for err := error(nil); err == nil; {
			_, err = io.WriteString(deaf, strings.Repeat("help\n", 1000))
		}
	})
	testkit.Must(playAll(t.Context(), dial, tables[1]))
	flooding.Wait()
	testkit.Must(playAll(t.Context(), dial, tables[0]))
}

func TestADroppedClientComesBackInStep(t *testing.T) {
	tables, dial := host(t, Options{}, 1, 3, "red-green", "white-blue")
	var other sync.WaitGroup
	defer other.Wait()
	other.Go(func() { _ = client(dial, tables[0], 1).Drive(t.Context(), bot.NewRandom(2), protocol.Swap{}, nil) })
	c, asked, joins := client(dial, tables[0], 0), 0, 0
	var before []string
	err := c.Drive(t.Context(), bot.NewRandom(1), protocol.Swap{}, func(m protocol.Message) {
		if m.Kind == protocol.KindSeat {
			joins++
		} else if m.Kind != protocol.KindRequest {
			return
		} else if before != nil && !slices.Equal(before, c.Events) {
			t.Errorf("%d events come back as %d", len(before), len(c.Events))
		} else if before, asked = nil, asked+1; asked%10 == 0 {
			before = c.Events
			c.Close()
		}
	})
	if r := testkit.Must(c.Record(t.Context())); err != nil || joins < 5 || len(r.Check()) > 0 || r.Result == mtgr.NoResult {
		t.Errorf("%v, after %d joins: %v", err, joins, r.Check())
	}
}

func TestTheClockEndsAGameFromOutsideTheRules(t *testing.T) {
	tables, dial := host(t, Options{Clock: 200 * time.Millisecond}, 2, 1, "bolt", "bolt")
	for i, want := range []mtgr.Reason{mtgr.Clock, mtgr.Disconnect} {
		var chooser engine.Player
		tables[i].locked(func() { chooser = tables[i].match.Record(0).Games[0].Chooser })
		idle, waiting := client(dial, tables[i], chooser), client(dial, tables[i], (1-chooser))
		if await(t, idle, protocol.KindRequest); want == mtgr.Disconnect {
			idle.Close()
			for seated := true; seated; time.Sleep(time.Millisecond) { // the clock starts when the other seat is claimed
				tables[i].locked(func() { seated = tables[i].seats[chooser].visitor != nil })
			}
		}
		await(t, waiting, protocol.KindMatch)
		if r := testkit.Must(waiting.Record(t.Context())); r.Games[0].Reason != want || r.Result.Winner() != waiting.Seat || len(r.Check()) > 0 {
			t.Errorf("want %s:\n%s", want, r)
		}
	}
}

func TestJournals(t *testing.T) {
	options := Options{Save: filepath.Join(t.TempDir(), "saved")}
	server := testkit.Must(NewServer(env(), options))
	table := testkit.Must(server.Open("main", config(1, 3, "bolt", "bolt")))
	testkit.Must(playAll(t.Context(), server.Dial, table))
	path := filepath.Join(options.Save, "main.table")
	whole := string(testkit.Must(os.ReadFile(path)))
	for _, file := range testkit.Must(os.ReadDir(options.Save)) {
		if mode := testkit.Must(file.Info()).Mode(); runtime.GOOS != "windows" && mode.Perm()&0o077 != 0 {
			t.Errorf("others can read %s: %v", file.Name(), mode)
		}
	}
	reopen := func(content string) (*Server, error) {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return NewServer(env(), options)
	}
	for damage, want := range map[string]string{`{"Action" "`: "main.table:2: the journal is damaged", `{"Action":"P0 may: yes","x":"`: "diverges"} {
		if err := testkit.Must(reopen(strings.Replace(whole, `{"Action":"`, damage, 1))).Err(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}

	torn := testkit.Must(reopen(whole[:strings.LastIndex(whole[:len(whole)*3/4], "\n")+5]))
	rival := testkit.Must(NewServer(env(), options))
	if !slices.Equal(torn.Tables()[0].Tokens, table.Tokens) {
		t.Error("the tokens have changed")
	}
	testkit.Must(playAll(t.Context(), torn.Dial, torn.Tables()...))
	if _, err := playAll(t.Context(), rival.Dial, rival.Tables()...); !errors.Is(err, ErrDismissed) {
		t.Errorf("a second server writes to the same journal: %v", err)
	}
	if !testkit.Must(NewServer(env(), options)).Tables()[0].match.Over() {
		t.Error("the journal lacks the end of the match")
	}
}

// flood never stops and never repeats itself, so it uses up the engine's budget.
const flood = `CARD Flood
COST 0
TYPE Enchantment
TRIGGERED enters(this) | gets-counters(this)
  put-counters 1, charge, this
END`

func TestAnEngineFaultEndsTheMatchAndLeavesALog(t *testing.T) {
	flooded := testkit.Must(gamelog.NewEnv(testkit.Must(cards.Load(cards.FS, fstest.MapFS{"own/flood.cards": {Data: []byte(flood)}})), ""))
	options, list := Options{Faults: t.TempDir()}, testkit.Must(deck.Parse("flood", "1 Flood\n19 Forest"))
	server := testkit.Must(NewServer(flooded, options))
	table := testkit.Must(server.Open("main", match.Config{BestOf: 3, Decks: []*deck.Deck{list, list}}))
	testkit.Must(playAll(t.Context(), server.Dial, table))
	if r := testkit.Must(client(server.Dial, table, 0).Record(t.Context())); r.Result != mtgr.NoResult || r.Games[0].Reason != mtgr.Fault || len(r.Check()) > 0 {
		t.Error(r)
	}
	log := testkit.Must(gamelog.Load(filepath.Join(options.Faults, "main.game-1.log")))
	if f := testkit.Must(transcribe.New(flooded, nil).Point(log, len(log.Actions), "flood")); !strings.Contains(f.Text, "Flood") {
		t.Error(f.Text)
	}
}

// BenchmarkTables plays whole games on loopback, with the clients in the same process.
func BenchmarkTables(b *testing.B) {
	for _, c := range []struct {
		tables int
		save   bool
	}{{1, false}, {200, false}, {1, true}, {200, true}} {
		b.Run(fmt.Sprintf("%d/save=%t", c.tables, c.save), func(b *testing.B) {
			var requests int64
			for b.Loop() {
				var options Options
				if c.save {
					options.Save = b.TempDir()
				}
				tables, dial := host(b, options, c.tables, 1, "red-green", "white-blue")
				requests += testkit.Must(playAll(b.Context(), dial, tables...))
			}
			b.ReportMetric(float64(requests)/b.Elapsed().Seconds(), "requests/s")
		})
	}
}
