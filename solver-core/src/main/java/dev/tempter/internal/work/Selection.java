package dev.tempter.internal.work;

/**
 * Which walks of a case are listed.
 *
 * @param most the limit on a list, or the number of samples
 * @param sampled whether the walks are drawn at random, by the seed
 */
public record Selection(long most, boolean sampled, long seed) {
    public static final Selection ALL = first(Long.MAX_VALUE);

    public static Selection first(long limit) {
        return new Selection(limit, false, 0);
    }

    public static Selection sample(long count, long seed) {
        return new Selection(count, true, seed);
    }
}
