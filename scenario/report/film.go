package report

import (
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/narrate"
	"github.com/manaproof/manaproof/scenario/play"
)

// A film is a scenario's game: a frame for each Given step that compiles, and for each step that was played.
type film struct {
	players narrate.Names
	frames  []frame
}

type frame struct {
	step   int
	board  *board[piece]
	events []string
}

// shoot films a case. The run is its finished game, or nil if it doesn't compile or has panicked.
func shoot(env *play.Env, c *scenario.Case, run *play.Run) (f *film) {
	f = &film{}
	// A state that a failure left half changed ends the film, and not the report.
	defer func() { _ = recover() }()
	play.Sketches(env, &c.Scenario.Scenario, func(s *play.Sketch) {
		f.players = s.Names
		f.frames = append(f.frames, frame{step: s.Step, board: painter{narrate.New(s.Names), s.Names, s.State, s.DB}.board()})
	})
	if run == nil || run.Initial() == nil {
		return f
	}
	f.players = run.Names()
	narrator, told := narrate.New(f.players), 0
	narrator.Meet(run.Initial(), run.DB())
	// A new game has no position so far: its decks are dealt at once.
	for i := len(f.frames); c.Steps[i].Kind == lang.Given; i++ {
		f.frames = append(f.frames, frame{step: i, board: painter{narrator, f.players, run.Initial(), run.DB()}.board()})
	}
	for _, shot := range run.Snapshots() {
		events := narrator.Lines(run.Journal()[told:shot.Events])
		b := painter{narrator, f.players, shot.State, run.DB()}.board()
		told, b.Question, b.Options = shot.Events, shot.Question, shot.Options
		if req := shot.State.Pending(); req != nil {
			b.Asked, b.More = int(req.Decider)+1, len(req.Options)-len(shot.Options)
		}
		f.frames = append(f.frames, frame{shot.Step, b, events})
	}
	return f
}
