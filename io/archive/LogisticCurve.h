#pragma once

#include "io/archive/RangeCoder.h"

#include <algorithm>
#include <array>

namespace diorama {

/// The logistic function 1 / (1 + e^-x) and its inverse in whole numbers, so that they are alike on every system.
/// A logit is x in 256ths, and a chance is out of `certainty`.
class LogisticCurve {
public:
    static constexpr int mostLogit = 8 * 256 - 1;

    LogisticCurve() {
        // Straight lines join the knots, and round to the nearest chance.
        int from = knot(0);
        for (int line = 0; line < lineCount; ++line) {
            const int to = knot(line + 1);
            for (int along = 0; along < lineLength; ++along) {
                const int risen = ((to - from) * along + lineLength / 2) / lineLength;
                chances_[line * lineLength + along] = static_cast<std::int16_t>(from + risen);
            }
            from = to;
        }
        // The knots lie up to one below the true curve, so a chance gets the least logit that comes within one of it.
        int logit = -mostLogit;
        for (int chance = 1; chance < certainty; ++chance) {
            while (chanceOf(logit) + 1 < chance) {
                ++logit;
            }
            logits_[chance] = static_cast<std::int16_t>(logit);
        }
    }

    int chanceOf(int logit) const { return chances_[std::clamp(logit, -mostLogit, mostLogit) + zeroAt]; }
    /// `chance` is from 1 to `certainty` - 1.
    int logitOf(int chance) const { return logits_[chance]; }

private:
    /// Half a unit of x.
    static constexpr int lineLength = 128;
    static constexpr int zeroAt = mostLogit + 1;
    static constexpr int lineCount = 2 * zeroAt / lineLength;

    /// The largest whole number below certainty / (1 + e^-x), where x is -8 at the first knot and grows by halves.
    static int knot(int index) {
        // e^-x is the ratio of two powers of √e, whose digits are far more than any knot's rounding depends on.
        constexpr double rootOfE = 1.6487212707001282;
        double oddsFor = 1;
        double oddsAgainst = 1;
        for (int halves = lineCount / 2; halves < index; ++halves) {
            oddsFor *= rootOfE;
        }
        for (int halves = index; halves < lineCount / 2; ++halves) {
            oddsAgainst *= rootOfE;
        }
        const double exact = certainty * oddsFor / (oddsFor + oddsAgainst);
        const int whole = static_cast<int>(exact);
        return whole < exact ? whole : whole - 1;
    }

    std::array<std::int16_t, std::size_t{2} * zeroAt> chances_{};
    std::array<std::int16_t, certainty> logits_{};
};

} // namespace diorama
