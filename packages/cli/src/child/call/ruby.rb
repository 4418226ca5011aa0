# Calls the methods of a user's Ruby file, as protocol.ts describes. All of it is in a module, since the file shares the top level.
require 'stringio'

module AdventkitCaller
  MOST_VALUES = 3
  MOST_FOLDERS = 30
  PART = /\A(?:is_?)?part_?(?:(1|one)|(2|two)|n[ou]\w*)?\z/i
  MODE = /\A(?:is_|use_)?(?:test|testing|example|sample|debug)\z/

  # `written` is the method that takes the input, and `receiver` makes what is called, from the arguments.
  Listed = Struct.new(:called, :written, :receiver)

  class << self
    def main(file, path, *words)
      @file = File.realpath(file)
      @path = path
      load_quietly
      listing = top_level.merge(*ObjectSpace.each_object(Module).select(&:name).map { |owner| methods_of(owner) })
      listing.each { |name, listed| show(name, listed) } if words.empty?
      words.each { |word| call(listing, word) }
    end

    private

    # What a file prints while it loads is not about the input that it is given here.
    def load_quietly
      ARGV.clear
      $stdout = StringIO.new
      require @file
    ensure
      $stdout = STDOUT
    end

    def input(form)
      raw = File.read(@path)
      text = raw.gsub("\r\n", "\n").sub(/\n+\z/, '')
      case form
      when 'text' then text
      when 'lines' then text.split("\n")
      when 'path' then @path
      when 'rawText' then raw
      when 'rawLines' then raw.lines
      when 'numbers' then text.scan(/-?\d+/).map(&:to_i)
      when 'grid' then text.split("\n").map(&:chars)
      when 'name' then '../' * MOST_FOLDERS + File.expand_path(@path).delete_prefix('/')
      end
    end

    def own(owner, names)
      names.map { |name| owner.instance_method(name) }.select { |method| method.source_location&.first == @file }
    end

    def top_level
      own(Object, Object.private_instance_methods(false)).to_h do |method|
        [method.name.to_s, Listed.new(method, method, ->(_) { TOPLEVEL_BINDING.receiver })]
      end
    end

    def methods_of(owner)
      name = owner.name.to_s.split('::').last
      statics = own(owner.singleton_class, owner.singleton_methods).to_h do |method|
        ["#{name}.#{method.name}", Listed.new(method, method, ->(_) { owner })]
      end
      return statics unless owner.is_a?(Class)

      statics.merge(own(owner, owner.public_instance_methods(false)).to_h { |method| of_instance(owner, name, method) })
    end

    def of_instance(owner, name, method)
      constructor = owner.instance_method(:initialize)
      if positional(method).empty? && input_parameters(constructor).any?
        ["#{name}(_).#{method.name}", Listed.new(method, constructor, ->(args) { instance(owner, args.shift(1)) })]
      else
        ["#{name}().#{method.name}", Listed.new(method, method, ->(_) { owner.new })]
      end
    end

    def instance(owner, args)
      parameters = owner.instance_method(:initialize).parameters
      keyword = parameters.assoc(:keyreq) unless parameters.assoc(:req)
      return owner.new(keyword.last => args.first) if keyword

      owner.new(*args, *parameters.select { |kind, name| kind == :req && MODE.match?(name.to_s) }.map { false })
    end

    # A constructor may also take its input by a keyword, and a switch for the example, which stays off.
    def input_parameters(method)
      return positional(method) unless method.name == :initialize

      method.parameters.select { |kind, name| %i[req opt keyreq].include?(kind) && !PART.match?(name.to_s) && !MODE.match?(name.to_s) }
    end

    def positional(method)
      method.parameters.select { |kind, name| %i[req opt].include?(kind) && !PART.match?(name.to_s) }
    end

    def picker(method)
      method.parameters.first(2).index { |_, name| PART.match?(name.to_s) }
    end

    def needed(listed)
      input_parameters(listed.written).count { |kind, _| kind != :opt }
    end

    def show(name, listed)
      puts [name, needed(listed), input_parameters(listed.written).first(1).size, ('part' if picker(listed.called))].compact.join(' ')
    end

    def result_of(listed, args, part = nil)
      method = listed.called.bind(listed.receiver.call(args))
      position = part && picker(method)
      return method.call(*args) unless position

      kind, name = method.parameters[position]
      is_first, is_second = PART.match(name.to_s).captures
      value = is_first || is_second ? part == (is_first ? 1 : 2) : part
      %i[key keyreq].include?(kind) ? method.call(*args, name => value) : method.call(*args.insert(position, value))
    end

    def data?(result)
      values = result.is_a?(Hash) ? result.values : result
      values.is_a?(Enumerable) && (values.first(MOST_VALUES + 1).size > MOST_VALUES || values.any?(Enumerable))
    end

    def call(listing, word)
      part, name, form, parser, numbers = word.split(':').map { |each| each unless each.empty? }
      args = form ? [input(form)] : []
      args = [result_of(listing[parser], args)] if parser
      args = args.first if parser && !numbers && args.first.is_a?(Array) && needed(listing[name]) > 1
      result = result_of(listing[name], args + numbers.to_s.split(',').map(&:to_i), part&.to_i)
      return if result.nil? || (!part && data?(result))

      puts part ? "Part #{part}:#{result.to_s.include?("\n") ? "\n" : ' '}#{result}" : result.to_s
    end
  end
end

AdventkitCaller.main(*ARGV)
