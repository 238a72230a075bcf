//go:build unix

// Bench times a manaproof binary through its command line, and prints a Markdown table. Run it with ci/bench.sh.
package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
)

// A bench is one run of the benchmarks.
type bench struct {
	binary  string
	library string
	seed    uint64
	only    *regexp.Regexp
}

func main() {
	b := bench{only: regexp.MustCompile("")}
	flag.StringVar(&b.binary, "binary", "manaproof", "the `PROGRAM` to time")
	flag.StringVar(&b.library, "library", "", "with -wide, the test `PROGRAM` that is built from testdata/library")
	flag.Uint64Var(&b.seed, "seed", 1+rand.Uint64N(1_000_000), "draw games and cards from seed `S`; the default is new each time")
	flag.TextVar(b.only, "only", regexp.MustCompile(""), "only the goals, or with -wide the inputs, whose short name matches `PATTERN`")
	wide := flag.Bool("wide", false, "time every command on generated inputs of two sizes")
	keep := flag.String("keep", "", "with -wide, generate the inputs in the new folder `DIR`, and leave them there")
	flag.Parse()

	var err error
	if *wide {
		err = b.wide(os.Stdout, *keep)
	} else {
		err = b.goals(os.Stdout)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}
