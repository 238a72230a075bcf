// Ship writes the compiled blocks of every printed card into the current folder. `go generate ./cards` runs it.
package main

import (
	"log"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/resources"
)

func main() {
	log.SetFlags(0)
	extract, err := oracle.Open(resources.Find(""), "all")
	if err != nil {
		log.Fatalf("%v\nSet MTG_RESOURCES to a folder that `manaproof cards fetch all` has filled.", err)
	}
	compiled, unplayable := cards.CompileExtract(extract)
	if err := cards.WriteCompiled(".", compiled, unplayable); err != nil {
		log.Fatal(err)
	}
	log.Printf("%d cards compiled, %d refused", len(compiled), len(unplayable))
}
