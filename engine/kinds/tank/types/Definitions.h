#pragma once

#include "engine/core/Assets.h"
#include "engine/kinds/tank/types/Types.h"

namespace diorama::tank {

/// A project's tanks, bonuses and blocks. Those of the first release are there even if it has no file for them, and
/// come first, so that chance draws them as it always did.
class Definitions {
public:
    /// Only those of the first release.
    Definitions();
    explicit Definitions(Assets& assets);

    /// Adds a type, or replaces the one with that key. `assets` says which materials there are.
    Result<> define(const std::string& key, const Properties& file, Assets* assets);

    const std::vector<TankType>& tanks() const { return tanks_; }
    const std::vector<BonusType>& bonuses() const { return bonuses_; }
    const std::vector<BlockType>& blocks() const { return blocks_; }
    const TankType& player() const { return tanks_[0]; }
    const TankType& base() const { return tanks_[1]; }
    const BlockType& steel() const { return blocks_[1]; }

    /// These give null if there is none. `tank` leaves out the player and the base, of which no more can be made.
    const TankType* tank(std::string_view key) const;
    const BonusType* bonus(std::string_view key) const;
    const Type* tankOrBonus(std::string_view key) const;
    /// By `materialName`.
    const BlockType* blockOf(std::string_view material) const;

    /// Of the files that could not be used.
    const std::vector<Error>& errors() const { return errors_; }

private:
    std::vector<TankType> tanks_;
    std::vector<BonusType> bonuses_;
    std::vector<BlockType> blocks_;
    std::vector<Error> errors_;
};

/// Stock names are translated, and a project's own show as they are written.
Message labelOf(const Type& type);

/// The stock models take their colours from this one.
constexpr std::string_view paintMaterial = "paint.mtl";

/// The material that has a mesh's name if there is one, and else `paintMaterial`.
std::string materialBeside(std::string_view mesh, Assets& assets);

/// What the first release had built in, as its files would say it, in the order of `Definitions`.
const Value::List& builtInDefinitions();

} // namespace diorama::tank
