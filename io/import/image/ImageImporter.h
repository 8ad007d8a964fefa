#pragma once

#include "io/import/Importer.h"
#include "io/import/SourceFile.h"

namespace diorama {

/// The base of importers whose source is one picture.
class ImageImporter : public Importer {
public:
    ImageImporter(Path path, std::string bytes, Animation frames)
        : path_(std::move(path)), bytes_(std::move(bytes)), frames_(std::move(frames)) {}

    /// For `ImportType::open`.
    template <class Derived>
    static Result<std::shared_ptr<Importer>> open(const Path& source, Progress& /*progress*/) {
        DIORAMA_TRY(bytes, readFile(source));
        DIORAMA_TRY(decoded, decodeSourceFrames(bytes));
        return std::make_shared<Derived>(source, std::move(bytes), std::move(decoded));
    }

    Properties facts() const override;
    std::vector<Message> warnings() const override { return warningsAsStill(frames_); }

protected:
    const Path& path() const { return path_; }
    const Animation& frames() const { return frames_; }
    const std::string& bytes() const { return bytes_; }
    const Image& image() const { return frames_.frames.front().picture; }
    /// The file's bytes if it is a PNG; otherwise empty.
    std::string_view png() const;

private:
    Path path_;
    std::string bytes_;
    Animation frames_;
};

} // namespace diorama
