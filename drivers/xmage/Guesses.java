package manaproof.xmage;

import java.util.ArrayList;
import java.util.List;

/** Makes the decisions that a scenario leaves open. */
final class Guesses {
    /** Whether a question without an answer gets its last option, not its first. */
    final boolean last;
    /** The step at the first such question, or -1, and what it was. */
    int firstAt = -1;
    String firstAbout;

    /** The decisions of a trial's way, each as what was picked and among how many. */
    private final List<int[]> way = new ArrayList<>();
    private int taken;

    Guesses(boolean last) {
        this.last = last;
    }

    /** Picks among the options of a question that has no answer. */
    int guess(int options, int step, String about) {
        if (firstAt < 0 && options > 1) {
            firstAt = step;
            firstAbout = about;
        }
        return last ? options - 1 : 0;
    }

    /** Picks among the options that a trial's clauses leave open. */
    int explore(int options) {
        if (taken == way.size()) {
            way.add(new int[] {0, options});
        }
        return Math.min(way.get(taken++)[0], options - 1);
    }

    /** Moves on to the way that the next replay takes, or is false if all have been taken. */
    boolean nextWay() {
        way.subList(taken, way.size()).clear();
        taken = 0;
        while (!way.isEmpty()) {
            int[] decision = way.get(way.size() - 1);
            if (++decision[0] < decision[1]) {
                return true;
            }
            way.remove(way.size() - 1);
        }
        return false;
    }
}
