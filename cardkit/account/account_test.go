package account_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/resources"
)

// bases are the ways to compare the shipped cards here: by digest, and by extract where the resources are at hand.
func bases() map[account.Basis]resources.Dir {
	dirs := map[account.Basis]resources.Dir{account.Digests: ""}
	if dir := os.Getenv(resources.Variable); dir != "" {
		dirs[account.Extract] = resources.Dir(dir)
	}
	return dirs
}

func TestShippedSetsAddUp(t *testing.T) {
	for basis, dir := range bases() {
		auditor := account.Auditor{Pool: cards.Builtin(), Resources: dir}
		for _, set := range auditor.Pool.Sets {
			report, err := auditor.Check(set)
			if err != nil {
				t.Fatal(err)
			}
			if len(report.Faults) > 0 || report.Compared[basis] != len(set.Entries()) {
				t.Errorf("%s\n%v", report, report.Faults)
			}
		}
	}
}

func TestEditsToAShippedBlockAreCaught(t *testing.T) {
	terror, _ := cards.Builtin().Find("Terror")
	list, _ := fs.ReadFile(cards.FS, "2ed/"+cards.ListFile)
	for _, edit := range [][3]string{
		{" & !black", "", `"nonblack"`}, {", no-regeneration", "", "regenerated"}, {"COST 1B", "COST B", "cost"}, {"TYPE Instant", "TYPE Sorcery", "type line"},
		{terror.Hash, "0123456789ab", "text differs"}, {"ORACLE-HASH " + terror.Hash, "ORACLE Nothing.", "text differs"}, {"ORACLE-HASH", "#", "doesn't record"},
	} {
		pool, err := cards.Load(fstest.MapFS{
			"2ed/a.cards": {Data: []byte(strings.Replace(terror.Source, edit[0], edit[1], 1))}, "2ed/" + cards.ListFile: {Data: list},
		})
		if err != nil {
			t.Fatal(err)
		}
		for basis, dir := range bases() {
			c, err := (&account.Auditor{Pool: pool, Resources: dir}).Compare(pool.Entries()[0])
			if err != nil || c.Basis != basis || !strings.Contains(c.Faults().Error(), edit[2]) {
				t.Errorf("%q by %s: got %v, %v, want a fault with %q", edit[:2], c.Basis, c.Faults(), err, edit[2])
			}
		}
	}
}

func TestAReplacedSetKeepsWhatIsKnownOfItsCards(t *testing.T) {
	terror, _ := cards.Builtin().Find("Terror")
	for source, want := range map[string]string{
		terror.Source: "", strings.Replace(terror.Source, " & !black", "", 1): `"nonblack"`, strings.Replace(terror.Source, "COST 1B", "COST B", 1): "embedded",
	} {
		pool, err := cards.Load(cards.FS, fstest.MapFS{"2ed/a.cards": {Data: []byte(source)}})
		if err != nil {
			t.Fatal(err)
		}
		e, _ := pool.Find("Terror")
		c, err := (&account.Auditor{Pool: pool}).Compare(e)
		if faults := c.Faults(); err != nil || (len(faults) == 0) != (want == "") || !strings.Contains(faults.Error(), want) {
			t.Errorf("got %v, %v, want %q", faults, err, want)
		}
	}
}

func TestAccountingFaults(t *testing.T) {
	for _, c := range []struct{ rows, list, declined, want string }{
		{rows: "# UNPROVEN plaza -- a.cards; ran\n# LIVE-ELSEWHERE Fog -- 2ed/green.cards\n# REFUSED Dicey -- dice", list: "Plaza\nFog\nDicey\nOrb", declined: "| Orb | mine | never | physical |"},
		{list: "unfinished\nPlaza\nLater"},
		{list: "Plaza\nLater", want: `names.list:2: "Later" is missing`},
		{list: "Plaza\nPLAZA", want: `names.list:2: "PLAZA" is listed twice`},
		{list: "UNFINISHED\nPlasa", want: `a.cards:1: "Plaza" is not in`},
		{list: "Plaza\nLater | xyz", want: "names.list:2: this is not a line"},
		{rows: "# REFUSED Plaza -- dice", want: `a.cards:4: "Plaza" is in mine twice`},
		{rows: "# REFUSED Dicey", want: `a.cards:4: "Dicey" is REFUSED without a blocker`},
		{rows: "# REFUSED Fog -- dice", want: `a.cards:4: the REFUSED row of "Fog" is stale`},
		{rows: "# LIVE-ELSEWHERE Dicey -- 2ed/red.cards", want: `a.cards:4: the LIVE-ELSEWHERE row of "Dicey" dangles`},
		{rows: "# LIVE-ELSEWHERE Fog -- 2ed/red.cards", want: `a.cards:4: the LIVE-ELSEWHERE row of "Fog" dangles`},
		{rows: "# UNPROVEN Fog -- a.cards; ran", want: `a.cards:4: the UNPROVEN row of "Fog" is stale`},
		{rows: "# UNPROVEN Plaza -- b.cards; ran", want: `a.cards:4: the UNPROVEN row of "Plaza" is stale`},
		{rows: "# UNPROVEN Plaza -- a.cards", want: `a.cards:4: the UNPROVEN row of "Plaza" lacks`},
		{rows: "# UNPROVEN Plaza -- a.cards; ran\n# UNPROVEN Plaza -- a.cards; ran", want: `a.cards:5: "Plaza" is UNPROVEN twice`},
		{declined: "| Plaza | mine | never | why |", want: `DECLINED.md:1: "Plaza" is in mine twice`},
		{declined: "| Orb | mine | never | |", want: "DECLINED.md:1: this row doesn't say"},
		{declined: "| Orb | mien | never | why |", want: `DECLINED.md:1: unknown set "mien"`},
	} {
		files := fstest.MapFS{"mine/a.cards": {Data: []byte("CARD Plaza\nTYPE Land\nEND\n" + c.rows)}, "DECLINED.md": {Data: []byte(c.declined)}}
		if c.list != "" {
			files["mine/"+cards.ListFile] = &fstest.MapFile{Data: []byte(c.list)}
		}
		pool, _ := cards.Load(cards.FS, files)
		set, _ := pool.Set("mine")
		books, err := (&account.Auditor{Pool: pool}).Books(set)
		if err != nil || len(books.Errors) != min(len(c.want), 1) || !strings.Contains(books.Errors.Error(), c.want) {
			t.Errorf("%+v: got %v, %v", c, books.Errors, err)
		}
	}
}

func TestUnprovenRowsComeAndGo(t *testing.T) {
	const original = "\uFEFF# mine\r\nCARD Plaza\r\nTYPE Land\r\nEND\r\n"
	dir := t.TempDir()
	path := filepath.Join(dir, "cards", "a.cards")
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	want := func(content string) *cards.Entry {
		t.Helper()
		if got, _ := os.ReadFile(path); string(got) != content {
			t.Fatalf("got %q, want %q", got, content)
		}
		pool, err := cards.LoadWorkspace(os.DirFS(dir))
		must(err)
		e, _ := pool.Find("Plaza")
		return e
	}
	must(os.Mkdir(filepath.Dir(path), 0o755))
	must(os.WriteFile(path, []byte(original), 0o644))
	e := want(original)
	must(account.SetUnproven(dir, e, "first"))
	must(account.SetUnproven(dir, e, "ran\nonce"))
	e = want(strings.Replace(original, "CARD", "# UNPROVEN Plaza -- cards/a.cards; ran once\r\nCARD", 1))
	must(account.RemoveUnproven(dir, e.Set.Rows[0]))
	want(original)
}

func ExampleAuditor_Check() {
	pool, _ := cards.Load(fstest.MapFS{"mine/a.cards": {Data: []byte("# REFUSED Dicey -- dice\nCARD Plaza\nTYPE Land\nEND\n")}})
	report, _ := (&account.Auditor{Pool: pool}).Check(pool.Sets[0])
	fmt.Println(report)
	// Output:
	// mine: 2 names (1 block, 1 refused)
	//   1 block not compared with any printed text
	//   names not compared with an Oracle extract of the set
}

func TestAStrayBarInAListHidesNoWord(t *testing.T) {
	if list := account.ParseList("names.list", "Pebble | 0a1b 44cbdaa98070 | target | may\n"); len(list.Errors) != 1 || len(list.Items) != 0 {
		t.Errorf("read as %+v", list)
	}
}

func TestALineInTheOlderFormStillChecksTheHeaderAndText(t *testing.T) {
	terror, _ := cards.Builtin().Find("Terror")
	item, _ := (&account.Auditor{}).List(terror.Set).Find("Terror")
	item.Cues = "creature, destroy, target"
	for source, want := range map[string]int{terror.Source: 0, strings.Replace(terror.Source, "COST 1B", "COST B", 1): 1} {
		pool, err := cards.Load(fstest.MapFS{"mine/a.cards": {Data: []byte(source)}, "mine/" + cards.ListFile: {Data: []byte(item.String())}})
		if err != nil {
			t.Fatal(err)
		}
		auditor := account.Auditor{Pool: pool}
		c, err := auditor.Compare(pool.Entries()[0])
		if faults := append(c.Faults(), auditor.List(pool.Sets[0]).Errors...); err != nil || len(faults) != want {
			t.Errorf("got %v, %v, want %d faults", faults, err, want)
		}
		if c.Unread == nil || !strings.Contains(c.Unread.Error(), "cards names mine") {
			t.Errorf("the wording counts as checked: %v", c.Unread)
		}
	}
}
