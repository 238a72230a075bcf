package cards_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/testkit"
)

func folder(pairs ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for i := 0; i < len(pairs); i += 2 {
		files[pairs[i]] = &fstest.MapFile{Data: []byte(pairs[i+1])}
	}
	return files
}

func land(name string, lines ...string) string {
	return "CARD " + name + "\nTYPE Land\n" + strings.Join(append(lines, "END\n"), "\n")
}

func load(t testing.TB, pairs ...string) *cards.Pool {
	t.Helper()
	pool, err := cards.Load(cards.FS, folder(pairs...))
	if err != nil {
		t.Fatal(err)
	}
	return pool
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got error %v, want %q in it", err, part)
		}
	}
}

func TestShippedCardsLoadAndReadBack(t *testing.T) {
	if err := cards.Builtin().Err(); err != nil {
		t.Fatal(err)
	}
	var printed strings.Builder
	for _, card := range cards.Builtin().WrittenCards() {
		printed.WriteString(syntax.Print(card, syntax.Printed{}))
	}
	again, err := cards.Load(folder("all/a.cards", printed.String()))
	if err != nil || again.Err() != nil || !cards.Builtin().HasHash(again.Hash()) {
		t.Errorf("the printed pool is another pool: %v, %v", err, again.Err())
	}
}

func TestWorkspaceSets(t *testing.T) {
	pool := load(t, "KLD/a.cards", land("New Plaza"), "mine/deep/b.CARDS", land("Deep Plaza"), "loose.cards", land("Loose Plaza"), "notes/a.txt", "")
	for name, set := range map[string]string{"New Plaza": "kld", "Deep Plaza": "mine", "Loose Plaza": cards.LooseSet, "Terror": "2ed"} {
		if e, err := pool.Lookup(name); err != nil || e.Set.Name != set || e.Set.Builtin != (set == "2ed") {
			t.Errorf("%s: got %v, %v, want a card of %s", name, e, err, set)
		}
	}
	if e, err := pool.Lookup("Sky Skiff"); err != nil || !e.Set.IsCompiled() {
		t.Errorf("a card of the replaced set is not the compiled one: %v", err)
	}
	_, err := pool.Set("notes")
	wantError(t, err, "kld, local, mine, popular, singles")
	if pool.Hash() == cards.Builtin().Hash() {
		t.Error("the hash ignores the workspace")
	}
}

func TestFaultsSpoilOnlyTheirCards(t *testing.T) {
	pool := load(t, "mine/a.cards", land("Twin")+land("Typo", "STATIC cant-block(Gobiln)")+land("Lord", "STATIC cant-block(Zork)")+land("Kin", "SUB Zork")+"# REFUSED Dicey -- dice\n",
		"other/b.cards", "\xff\xfd", "other/c.cards", land("twin"))
	for name, parts := range map[string][]string{
		"Twin":  {"defined twice", "cards/mine/a.cards:1", "cards/other/c.cards:1"},
		"Typo":  {"cards/mine/a.cards:6:19", `Did you mean "Goblin"?`},
		"Lrod":  {"unknown card", `Did you mean "Lord"?`, "cards/other/b.cards"},
		"dicey": {"REFUSED", "dice"},
	} {
		_, err := pool.Lookup(name)
		wantError(t, err, parts...)
	}
	for _, name := range []string{"Lord", "Kin", "Fog"} {
		if _, err := pool.Lookup(name); err != nil {
			t.Error(err)
		}
	}
}

func TestWhatTheEngineRefusesSpoilsOnlyItself(t *testing.T) {
	pool := load(t, "mine/a.cards", land("Filler")+land("Crowd", "SUB "+strings.Join(syntax.RealSubtypes(), " "))+land("Plaza"))
	wantError(t, pool.Err(), "a.cards:1:1: \"Filler\" is the built-in", "a.cards:4:1: the engine can't hold Crowd")
	for name, want := range map[string]bool{"Plaza": true, "Fog": true, "Crowd": false} {
		if _, got := pool.DB().Lookup(name); got != want {
			t.Errorf("%s is in the DB: %v", name, got)
		}
	}
}

func TestSpellingsOfNamesAndFiles(t *testing.T) {
	const block = "CARD Dûl’s Ebb // Flow\nLAYOUT split\nFACE Dûl's Ebb\nTYPE Instant\nSPELL\n  end-turn\nFACE Flow\nTYPE Instant\nEND\n"
	wide := []byte{0xff, 0xfe}
	for _, r := range block {
		wide = append(wide, byte(r), byte(r>>8))
	}
	want := load(t, "mine/a.cards", block).Hash()
	for _, saved := range []string{"\uFEFF" + strings.ReplaceAll(block, "\n", " \r\n\r\n"), string(wide), strings.ReplaceAll(block, " ", "\u00a0")} {
		pool := load(t, "mine/a.cards", saved)
		for _, name := range []string{"DUL'S  EBB", "flow", "duls-ebb-flow", "Dûl's Ebb//Flow"} {
			if _, err := pool.Lookup(name); err != nil || pool.Hash() != want {
				t.Errorf("%q in %q: %v", name, saved, err)
			}
		}
	}
}

func TestFixtures(t *testing.T) {
	base := cards.Builtin()
	_, err := base.WithFixture("a.feature", 10, land("Plaza", "KEYWORD flyng"))
	wantError(t, err, "a.feature:12:9")
	_, err = base.WithFixture("a.feature", 10, "\n")
	wantError(t, err, "no card here")

	pool, err := base.WithFixture("a.feature", 10, land("Plaza"))
	if err != nil {
		t.Fatal(err)
	}
	if _, ok := pool.DB().Lookup("Plaza"); !ok || len(pool.Cards()) != len(base.Cards())+1 {
		t.Errorf("the fixture is not among the %d cards", len(pool.Cards()))
	}
	if _, ok := base.Find("Plaza"); ok || base.Err() != nil {
		t.Error("the base pool has changed")
	}
	_, err = pool.WithFixture("a.feature", 20, land("plaza"))
	wantError(t, err, "a.feature:20", "a.feature:10", "a name of its own")
	if _, err := pool.Lookup("Plaza"); err != nil {
		t.Errorf("the refused fixture has spoiled the first: %v", err)
	}
}

func ExampleLoad() {
	workspace := fstest.MapFS{"mine/lands.cards": {Data: []byte("CARD Quiet Plaza\nTYPE Land\nEND\n")}}
	pool, err := cards.Load(cards.FS, workspace)
	if err != nil {
		panic(err)
	}
	entry, _ := pool.Lookup("quiet-plaza")
	fmt.Println(entry.Name, entry.File, entry.Line)
	_, err = pool.Lookup("Quite Plaza")
	fmt.Println(err)
	// Output:
	// Quiet Plaza cards/mine/lands.cards 1
	// unknown card "Quite Plaza". Did you mean "Quiet Plaza"?
}

// BenchmarkLoad loads pools made of renamed shipped blocks, with and without reading the blocks.
func BenchmarkLoad(b *testing.B) {
	shipped := cards.Builtin().Written()
	for _, size := range []int{600, 30_000} {
		var file strings.Builder
		for i, written := 0, 0; written < size; i++ {
			if e := shipped[i%len(shipped)]; len(e.Card.Faces) == 1 {
				_, rest, _ := strings.Cut(e.Source, "\n")
				fmt.Fprintf(&file, "CARD %s %d\n%s\n", e.Name, i, rest)
				written++
			}
		}
		files := folder("big/a.cards", file.String())
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				if pool, err := cards.Load(files); err != nil || pool.Err() != nil {
					b.Fatal(err, pool.Err())
				}
			}
		})
		b.Run(fmt.Sprint(size, "-unread"), func(b *testing.B) {
			for b.Loop() {
				if _, err := cards.Load(files); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestSinglesAreInOnlyTheGamesThatNameThem(t *testing.T) {
	pool := cards.Builtin()
	for _, e := range testkit.Must(pool.Set(cards.SinglesSet)).Entries() {
		_, written := pool.WrittenDB().Lookup(e.Name)
		if _, named := pool.DBOf(e.Name).Lookup(e.Name); written || !named {
			t.Errorf("%s: among the written cards %t, when named %t", e.Name, written, named)
		}
	}
}
