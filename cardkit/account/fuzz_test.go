package account_test

import (
	"testing"
	"testing/fstest"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cards"
)

func FuzzParseList(f *testing.F) {
	f.Add("# a comment\nUNFINISHED\nPebble\nEbb // Flow | 0a1b 44cbdaa98070 | target 3\n")
	f.Add("Pebble | 0a1b 44cbdaa98070 | target |\n")
	f.Fuzz(func(t *testing.T, content string) {
		for _, item := range account.ParseList("names.list", content).Items {
			again := account.ParseList("names.list", item.String())
			item.Line = 1
			if len(again.Items) == 1 && again.Items[0] != item || len(again.Errors) > 0 {
				t.Errorf("%#v is written as %q, and read back as %#v\n%v", item, item, again.Items, again.Errors)
			}
		}
	})
}

// FuzzCheck covers the rows in a .cards file and the table of declined cards.
func FuzzCheck(f *testing.F) {
	f.Add("# REFUSED Boulder -- too heavy\n# UNPROVEN Pebble -- cards/mine/a.cards; cast\nCARD Pebble\nCOST 0\nTYPE Artifact\nEND\n",
		"Pebble\nBoulder\nDie\n", "| card | set | when | why |\n|---|---|---|---|\n| Die | mine | never | luck |\n")
	f.Fuzz(func(t *testing.T, blocks, list, declined string) {
		pool, err := cards.Load(fstest.MapFS{
			"mine/a.cards": {Data: []byte(blocks)}, "mine/" + cards.ListFile: {Data: []byte(list)}, "DECLINED.md": {Data: []byte(declined)},
		})
		if err != nil {
			t.Fatal(err)
		}
		report, err := (&account.Auditor{Pool: pool}).Check(pool.Sets[0])
		if err != nil {
			t.Fatal(err)
		}
		for _, fault := range report.Faults {
			if fault.File == "" {
				t.Errorf("a fault names no file: %v", fault)
			}
		}
	})
}
