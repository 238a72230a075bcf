// Command agreement prints drivers/xmage/agreed.tsv, given the JUnit reports of generated features that XMage has played.
package main

import (
	"fmt"
	"io"
	"log"
	"os"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/drivers/xmage"
)

func main() {
	if log.SetFlags(0); len(os.Args) < 2 {
		log.Fatal("usage: agreement REPORT.xml...")
	}
	var reports []io.Reader
	for _, path := range os.Args[1:] {
		report, err := os.Open(path)
		if err != nil {
			log.Fatal(err)
		}
		reports = append(reports, report)
	}
	list, err := xmage.List(block, reports...)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(list)
}

func block(name string) (string, bool) {
	e, ok := cards.Builtin().Find(name)
	if !ok {
		return "", false
	}
	return e.Source, true
}
