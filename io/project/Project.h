#pragma once

#include "engine/core/Value.h"
#include "io/files/FileSource.h"

namespace diorama {

/// What game.json says.
struct Project {
    static constexpr std::string_view fileName = "game.json";
    /// The range of "view_distance", in cells.
    static constexpr float nearestView = 4;
    static constexpr float furthestView = 256;

    /// Paths from the project's folder, in the order of play.
    std::vector<std::string> levels;
    /// Every other key, known to this version or not.
    Properties settings;

    std::string title() const { return settings["title"].textOr("Untitled"); }
    std::string palette() const { return settings["palette"].textOr("palette.gpl"); }

    static Result<Project> parse(std::string_view text);
    static Result<Project> read(const FileSource& files);
    static Result<Project> load(const Path& folder);
    std::string write() const;

    bool operator==(const Project&) const = default;
};

} // namespace diorama
